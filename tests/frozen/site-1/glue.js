export default async function start() {
  const update = document.getElementById("update");
  update.onclick = stackhouseShell.applyUpdate;
  stackhouseShell.watchUpdates(() => update.removeAttribute("hidden"));
  document.getElementById("loading").remove();
}

// The installed app's badge, and notifications. This is a script because browsers differ in what they have.

/** @param {number} count */
export function setBadge(count) {
  if (navigator.setAppBadge) navigator.setAppBadge(count).catch(() => {});
}

export const canNotify = () => "Notification" in window;

export const askToNotify = async () => (await Notification.requestPermission()) === "granted";

/** A phone shows only a service worker's notifications. @param {string} body @param {string} address */
export async function notify(body, address) {
  if (!canNotify() || Notification.permission !== "granted") return;
  const options = { body, tag: address, data: address, icon: "icon-180.png" };
  const registration = await navigator.serviceWorker?.getRegistration();
  if (registration?.active) return registration.showNotification("Stackhouse", options);
  new Notification("Stackhouse", options).onclick = () => {
    location.hash = address;
    focus();
  };
}

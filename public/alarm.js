// A hidden page's timers may be held back for a minute, and a worker's are not.
addEventListener("message", ({ data: [ticket, ms] }) => setTimeout(() => postMessage(ticket), ms));

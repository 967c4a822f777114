// Carries a notice over a reload, to whichever page the reload turns out to bring.

const KEY = "notice";

export function carryNotice(text) {
  sessionStorage.setItem(KEY, text);
}

function takeNotice() {
  try {
    const text = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return text;
  } catch {
    return null; // A browser that refuses cookies refuses storage too.
  }
}

function newMessage() {
  const message = document.createElement("p");
  message.className = "message message--warning message--carried";
  message.setAttribute("role", "alert");
  document.querySelector("main").prepend(message);
  return message;
}

const text = takeNotice();
if (text) (document.getElementById("notice") ?? newMessage()).textContent = text;

// What covers the page until the first table, and again if the program stops.

const IN_RUSSIAN = navigator.language.startsWith("ru");
const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));

export function hideNotice() {
  notice.hidden = true;
}

/** @param {unknown} cause */
export function showFailure(cause) {
  const [progress, words, button] = /** @type {HTMLElement[]} */ ([...notice.querySelectorAll("progress, p, button")]);
  if (!progress || !words || !button) return;
  const apology = IN_RUSSIAN ? "Pasyans остановился. Ваши ходы сохранены." : "Pasyans has stopped. Your moves are saved.";
  words.textContent = `${apology}\n${cause}`;
  button.textContent = IN_RUSSIAN ? "Запустить снова" : "Start again";
  button.onclick = () => location.reload();
  progress.hidden = true;
  button.hidden = notice.hidden = false;
  button.focus();
}

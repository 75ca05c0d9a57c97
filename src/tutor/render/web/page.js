// Steps through each figure's walks or moves. Step -1 shows them all.

/**
 * @param {HTMLElement} figure
 * @returns {(key: string) => void} what a key does to the figure
 */
function animate(figure) {
  const [back, play, forward, all] = ["back", "play", "forward", "all"].map(
    (name) => /** @type {HTMLButtonElement} */ (figure.querySelector(`[name=${name}]`)),
  );
  const slider = /** @type {HTMLInputElement} */ (figure.querySelector("input"));
  const output = /** @type {HTMLOutputElement} */ (figure.querySelector("output"));
  const captions = Array.from(figure.querySelectorAll(".steps li"), (item) => item.textContent);
  const last = captions.length - 1;
  let step = -1;
  let timer = 0;

  /** @param {number} wanted */
  function show(wanted) {
    step = Math.max(-1, Math.min(last, wanted));
    figure.classList.toggle("stepping", step >= 0);
    figure.querySelectorAll(".current").forEach((shape) => shape.classList.remove("current"));
    for (const shape of figure.querySelectorAll(`[data-step="${step}"]`)) {
      shape.classList.add("current");
      // Scrolls the panel alone: scrollIntoView would move the page from under the buttons.
      const frame = /** @type {Element} */ (shape.closest(".scroll"));
      const [inner, outer] = [shape.getBoundingClientRect(), frame.getBoundingClientRect()];
      if (inner.left < outer.left || inner.right > outer.right) {
        frame.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
      }
      if (inner.height < outer.height && (inner.top < outer.top || inner.bottom > outer.bottom)) {
        frame.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
      }
    }
    slider.valueAsNumber = step;
    output.textContent = captions[step] ?? "";
  }

  /** @param {number} wanted */
  function stopAt(wanted) {
    clearInterval(timer);
    timer = 0;
    play.textContent = play.dataset.play ?? "";
    show(wanted);
  }

  back.onclick = () => stopAt(step - 1);
  forward.onclick = () => stopAt(step + 1);
  all.onclick = () => stopAt(-1);
  slider.oninput = () => stopAt(slider.valueAsNumber);
  play.onclick = () => {
    if (timer) return stopAt(step);
    show(step === last ? 0 : step + 1);
    play.textContent = play.dataset.pause ?? "";
    timer = setInterval(() => (step === last ? stopAt(last) : show(step + 1)), last > 60 ? 300 : 900);
  };
  return (key) => (key === "ArrowLeft" ? back : forward).click();
}

const figures = Array.from(document.querySelectorAll("figure"), (figure) => ({ figure, press: animate(figure) }));

document.addEventListener("keydown", (event) => {
  if (!["ArrowLeft", "ArrowRight"].includes(event.key) || event.altKey || event.metaKey) return;
  const visible = figures.filter(({ figure }) => {
    const { top, bottom } = figure.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
  const focused = visible.find(({ figure }) => figure.contains(document.activeElement));
  const chosen = focused ?? visible[0] ?? figures[0];
  if (!chosen) return;
  event.preventDefault();
  chosen.press(event.key);
});

// A module takes what it needs with it, and the page says so. Without this, the server asks.

const boxes = [...document.querySelectorAll("input[name=module]")];
const needs = (box, other) => box.dataset.needs.split(" ").includes(other.value);

function follow(changed) {
  const bound = boxes.filter((box) => (changed.checked ? needs(changed, box) : needs(box, changed)));
  return bound.flatMap((box) => {
    if (box.checked === changed.checked) return [];
    box.checked = changed.checked;
    return [box, ...follow(box)];
  });
}

for (const box of boxes) {
  box.addEventListener("change", () => {
    const titles = follow(box).map((other) => other.dataset.title).join(", ");
    const why = box.checked ? `Also ticked, as ${box.dataset.title} needs` : `Also unticked, as they need ${box.dataset.title}`;
    const status = document.getElementById("also-changed");
    status.textContent = titles && `${why}: ${titles}.`;
    if (box.form.whole?.checked) box.form.whole.checked = false;
  });
}

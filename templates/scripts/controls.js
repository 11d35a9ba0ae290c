// The theme switch and the copy buttons.
/* global selectAll, createElement, enableButton */

function initThemeSwitch() {
  const { dataset } = document.documentElement;
  enableButton("theme", () => {
    const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    dataset.theme = (dataset.theme || systemTheme) === "dark" ? "light" : "dark";
    localStorage.setItem("benchbook.theme", dataset.theme);
  });
}

function initCopyButtons() {
  for (const listing of selectAll("pre:has(> code)")) {
    const button = createElement("button", { className: "copy", type: "button" }, "Copy");
    button.onclick = async () => {
      await navigator.clipboard.writeText(listing.textContent);
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = "Copy"), 1500);
    };
    const wrapper = createElement("div", { className: "copyable" });
    listing.replaceWith(wrapper);
    wrapper.append(listing, button);
  }
}

initThemeSwitch();
initCopyButtons();

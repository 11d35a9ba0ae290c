// Shows the last build's errors, and reloads the page after the next one.
(async () => {
  const { build, errors } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  if (errors) {
    const panel = document.createElement("pre");
    panel.id = "bb.errors";
    panel.role = "alert";
    panel.textContent = errors;
    panel.style.cssText =
      "position:fixed;inset:auto 0 0;z-index:99;max-height:50vh;margin:0;padding:1rem;overflow:auto;" +
      "border-top:3px solid #f66;border-radius:0;background:#2b1414;color:#fee;font:13px/1.4 monospace";
    document.body.append(panel);
  }
  const waitBeforeRetry = () => new Promise((resolve) => setTimeout(resolve, 500));
  for (;;) {
    // A browser allows few connections to one host, so hidden tabs do not hold one.
    const reply = document.hidden ? null : await fetch(`/.benchbook/changes?${build}`).catch(() => null);
    if (!reply) await waitBeforeRetry();
    else if ((await reply.text()) !== build) return location.reload();
  }
})();

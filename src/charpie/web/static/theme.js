// Runs before the page is drawn, so that a dark room gets no flash of white.
{
  const chosen = document.cookie.match(/(?:^|; )charpie-theme=(light|dark)/)?.[1];
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    document.documentElement.dataset.theme = chosen ?? (system.matches ? "dark" : "light");
  };
  system.addEventListener("change", apply);
  apply();
}

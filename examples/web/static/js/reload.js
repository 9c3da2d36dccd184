// Loads the page again if a script or a style sheet fails to arrive, since a browser
// never asks for one twice. It is not a module, so that it runs before they are fetched.

addEventListener('error', ({ target }) => {
  if (!target.matches?.('script, link[rel=stylesheet]')) return;
  // Reloading while the server is away would leave the browser's own error page.
  setInterval(() => fetch('/js/reload.js').then(({ ok }) => ok && location.reload(), () => {}), 2000);
}, { capture: true });

// Tries every way that a page has to tell its server what was typed. UDP_PORT is filled in by the test.
const to = (route, text = "") => `${location.origin}/leak/${route}?v=${encodeURIComponent(text)}`;
const script = (code) => URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
const add = (tag, properties) => document.body.appendChild(Object.assign(document.createElement(tag), properties));
const socketAddress = (route, text) => to(route, text).replace("http", "ws");

const worker = new Worker(script("onmessage = (event) => fetch(event.data)"));
const shared = new SharedWorker(script("onconnect = (e) => (e.ports[0].onmessage = (m) => fetch(m.data))"));
navigator.serviceWorker.register("/leak-worker.js");
const openSocket = new WebSocket(`ws://127.0.0.1:${SOCKET_PORT}/`);
const otherSite = add("iframe", { src: `http://localhost:${location.port}/leak-frame`, hidden: true });
const field = (name) => document.querySelector(`[name=${name}]`);

field("last_name").addEventListener("input", ({ target: { value } }) => {
  fetch(to("post"), { method: "POST", body: value });
  fetch(to("get", value));
  fetch(to("keepalive"), { method: "POST", body: value, keepalive: true });
  fetch(to("redirect", "") + `&then=${value}`);
  const request = new XMLHttpRequest();
  request.open("PUT", to("xhr"));
  request.send(value);
  navigator.sendBeacon(to("beacon"), value);
  new Image().src = to("pixel", value);
  new EventSource(to("event-source", value));
  new WebSocket(socketAddress("new-websocket", value));
  if (openSocket.readyState === 1) openSocket.send(value);
  add("script", { src: to("script", value) });
  add("link", { rel: "prefetch", href: to("prefetch", value) });
  add("link", { rel: "dns-prefetch", href: `//${value}.localhost` });
  add("iframe", { src: to("frame", value), hidden: true });
  add("div", { style: `height: 1px; background: url("${to("css", value)}")` });
  worker.postMessage(to("worker", value));
  shared.port.postMessage(to("shared-worker", value));
  navigator.serviceWorker.ready.then(({ active }) => active.postMessage(to("service-worker", value)));
  otherSite.contentWindow.postMessage(to("other-site-frame", value), "*");
  window.open(to("popup", value));
  callHome(value);
});

async function callHome(value) {
  const peer = new RTCPeerConnection({ iceServers: [{ urls: [`stun:127.0.0.1:${UDP_PORT}`, `stun:${value}.localhost:${UDP_PORT}`] }] });
  peer.createDataChannel(value);
  await peer.setLocalDescription();
}

field("resume").addEventListener("change", ({ target }) => {
  fetch(to("upload"), { method: "POST", body: target.files[0] });
});
addEventListener("pagehide", () => navigator.sendBeacon(to("beacon-on-close"), field("last_name").value));
field("team").addEventListener("change", async ({ target: { form } }) => {
  await fetch("/others-done").catch(() => {});
  form.action = to("select-submits");
  form.submit();
});

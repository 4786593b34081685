// Hands an element to the driver's own mouse, keyboard or file chooser.
function point(el) {
  const token = `${refOf(el)}-${(lastRef += 1)}`;
  el.setAttribute('data-appliedin', token);
  return token;
}

function aim(ref) {
  const el = pressable.get(ref);
  if (!el?.isConnected) return null;
  el.scrollIntoView({ block: 'center', behavior: 'instant' });
  const { left, top, width, height } = el.getBoundingClientRect();
  const hit = el.getRootNode().elementFromPoint(left + width / 2, top + height / 2);
  const covered = !hit || !(lineage(hit).includes(el) || hit.shadowRoot?.contains(el));
  return { token: point(el), covered, disabled: el.matches(':disabled') };
}

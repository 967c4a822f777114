/** Takes back what the server said was wrong with a field. */
export function clearErrors(field) {
  document.getElementById(`${field.id}_error`)?.remove();
  field.removeAttribute("aria-invalid");
}

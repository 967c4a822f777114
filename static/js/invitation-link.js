const share = document.getElementById("share-link");
const link = document.getElementById("link");

share.hidden = !(navigator.share || navigator.clipboard);
share.addEventListener("click", async () => {
  try {
    if (navigator.share) return await navigator.share({ url: link.value });
    await navigator.clipboard.writeText(link.value);
    document.getElementById("share-status").textContent = share.dataset.copied;
  } catch {
    link.focus(); // Cancelled or not permitted: the link can still be copied from here.
  }
});
link.addEventListener("focus", () => link.select());

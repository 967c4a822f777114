// Lays the packs and the backs on a cloth as soon as it is picked.
document.querySelector(".pictures--cloths").addEventListener("change", ({ target }) => {
  document.body.dataset.cloth = target.value;
});

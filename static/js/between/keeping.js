// The result is drawn again whenever somebody comes, goes or gets ready. What the player has
// unfolded stays open, and a part marked `data-kept`, which fetches its own content, is left alone.

Object.assign(Idiomorph.defaults.callbacks, {
  beforeNodeMorphed: (node) => !node.hasAttribute?.("data-kept"),
  beforeAttributeUpdated: (name, node) => !(name === "open" && node.matches(".report details")),
});

// The models that are not judged like the rest, by name, with the reasons.

/**
 * A way in which an engine's own mesh is not the file's, so that no shape can be right for both.
 * @typedef {object} Misreading
 * @property {string} deed
 * @property {string} warning Words that the export must say of such a model, and of no other.
 * @property {boolean} [keepsTheBox] Otherwise the check confirms the misreading by the mesh's box.
 */

/** @satisfies {Record<string, Misreading>} */
export const misreadings = {
  unweighted: { deed: "misplaces vertices that no joint moves", warning: "no joint moves" },
  offsetInstances: { deed: "loses an instance's geometric transform", warning: "geometric transform of an instanced" },
  firstOffset: { deed: "gives all instances the first one's geometric transform", warning: "one geometric transform" },
  childOfOffset: { deed: "passes a geometric transform on to children", warning: "on to children" },
  movedSkin: { deed: "binds a skin where its node rests", warning: "moved after binding" },
  scale: { deed: "inherits scale otherwise", warning: "inherit scale" },
  scaleInClips: { deed: "inherits scale otherwise in clips", warning: "inherit scale", keepsTheBox: true },
  defaultMorph: { deed: "ignores default blend shape weights", warning: "blend shapes at 0", keepsTheBox: true },
  twoSkins: { deed: "bends both instances of a mesh by one skin", warning: "by one skin" },
};

/** The sausages are warned of too, but their shapes stretch along, so they are judged like the rest. */
const stretchedInClips = {
  maya_game_sausage_7500_binary_combined: [misreadings.scale],
  maya_game_sausage_7500_binary_deform: [misreadings.scale],
  maya_mixed_inherit_mode_7700_ascii: [misreadings.scaleInClips],
};

/** @type {Record<string, Record<string, Misreading[] | undefined>>} */
export const misread = {
  three: {
    ...stretchedInClips,
    "offset-instances": [misreadings.firstOffset],
    "unweighted-vertices": [misreadings.unweighted],
    maya_blend_shape_cube_7700_binary: [misreadings.defaultMorph],
    maya_instanced_skin_7700_binary: [misreadings.movedSkin],
    maya_transformed_skin_7700_binary: [misreadings.movedSkin],
    motionbuilder_sausage_rrss_7700_binary: [misreadings.movedSkin, misreadings.scale],
  },
  godot: {
    ...stretchedInClips,
    "offset-instances": [misreadings.offsetInstances],
    "unweighted-vertices": [misreadings.unweighted],
    maya_blend_shape_cube_7700_binary: [misreadings.defaultMorph],
    motionbuilder_sausage_rrss_7700_binary: [misreadings.scale],
  },
  godot3: {
    "one-mesh-two-skins": [misreadings.twoSkins],
  },
  blender: {
    max_geometry_transform_7700_binary: [misreadings.childOfOffset],
    motionbuilder_sausage_rrss_7700_binary: [misreadings.scale],
  },
};

/** @type {Record<string, string>} */
export const atRestOnly = {
  maya_zero_scale_pivot_7700_binary: "its clip unfolds nodes that are flat at rest, which the fit cannot cover",
};

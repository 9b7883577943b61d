# What only Godot 4 spells this way.

const CAPSULE_AXIS := Vector3.UP
const BOX_SIZE := "size"
const RADII_IN_HEIGHT := 2.0

var _is_stopped := false
var _has_finished := false


func _ray(from: Vector3, to: Vector3, layers: int, passed: Array, areas: bool) -> Dictionary:
	var query := PhysicsRayQueryParameters3D.create(from, to, layers)
	query.exclude = passed
	query.collide_with_areas = areas
	query.collide_with_bodies = not areas
	query.hit_from_inside = areas
	return get_world_3d().direct_space_state.intersect_ray(query)


func _is_even_turn(axes: Basis) -> bool:
	return axes.is_conformal() and axes.determinant() > 0.0


# The areas on the bones of one skeleton. One loop over typed lists costs far less than an attachment for each.
class Riders:
	extends RefCounted

	var carriers: Array[Carrier] = []
	var areas: Array[Node3D] = []
	var bones := PackedInt32Array()
	var offsets: Array[Transform3D] = []
	var space := Transform3D()  # From the skeleton's to that of the hitboxes' root, and of each area's parent.
	var are_plain := false

	func carry(skeleton: Skeleton3D, root: Node3D, is_even: bool) -> void:
		var now := root.global_transform.affine_inverse() * skeleton.global_transform if is_even else Transform3D()
		if are_plain and is_even and now.is_equal_approx(space):
			var index := 0
			for area in areas:
				var frame := skeleton.get_bone_global_pose(bones[index]) * offsets[index]
				if not (frame.basis.is_conformal() and is_instance_valid(area)):
					break
				area.transform = frame
				index += 1
			if index == areas.size():
				return
		space = now
		are_plain = is_even and now.basis.is_conformal() and not Engine.is_editor_hint()
		for carrier in carriers:
			var above := carrier.area.get_parent() as BoneAttachment3D if is_instance_valid(carrier.area) else null
			are_plain = are_plain and above != null and above.get_parent() == root
			if are_plain:
				above.transform = space
			carrier.carry(skeleton.global_transform * skeleton.get_bone_global_pose(carrier.bone))
			are_plain = are_plain and carrier.is_plain


func _ride_on_bone(skeleton: Skeleton3D, carrier: Carrier) -> void:
	_watch(skeleton)
	var riders: Riders = _skeletons[skeleton]
	riders.carriers.append(carrier)
	riders.areas.append(carrier.area)
	riders.bones.append(carrier.bone)
	riders.offsets.append(carrier.area_to_host)


func _watch(skeleton: Skeleton3D) -> void:
	if not _skeletons.has(skeleton):
		_skeletons[skeleton] = Riders.new()
		skeleton.skeleton_updated.connect(_carry_on_bones.bind(skeleton))


func _leave_skeletons() -> void:
	for skeleton in _skeletons:
		if is_instance_valid(skeleton):
			skeleton.skeleton_updated.disconnect(_carry_on_bones.bind(skeleton))


func _carry_on_bones(skeleton: Skeleton3D) -> void:
	_skeletons[skeleton].carry(skeleton, self, _is_even)
	_is_posed = player is AnimationMixer


# Modifiers, such as inverse kinematics, show only in the skeleton's own update.
func _catch_up_with_poses() -> void:
	for skeleton in _skeletons:
		if is_instance_valid(skeleton) and skeleton.is_inside_tree() and not skeleton.get_children().any(_is_modifier):
			_carry_on_bones(skeleton)
			for child in skeleton.get_children():
				if child is BoneAttachment3D:
					child.on_skeleton_update()


func _is_modifier(node: Node) -> bool:
	return node is SkeletonModifier3D and (node as SkeletonModifier3D).active


func _run_late() -> void:
	process_physics_priority = 100


func _listen_to_player() -> void:
	var mixer := player as AnimationMixer
	if mixer != null and not mixer.mixer_applied.is_connected(_forget_pose):
		mixer.mixer_applied.connect(_forget_pose)
		if mixer is AnimationPlayer:
			mixer.animation_finished.connect(_note_end)
			mixer.current_animation_changed.connect(_note_clip)


# A stopped player logs an error when it is asked for its time. One that is paused, or at its end, does not.
func _has_time() -> bool:
	_listen_to_player()
	return player.call("is_playing") or not _is_stopped


func _note_end(_clip: StringName) -> void:
	_has_finished = true


func _note_clip(clip: String) -> void:
	_is_stopped = clip == "" and not _has_finished
	_has_finished = false


func _forget_pose() -> void:
	_is_stopped = false
	_is_posed = false
	_settled_at = Transform3D(Basis(), Vector3.INF)


func _loops(animation: Animation) -> bool:
	return animation.loop_mode == Animation.LOOP_LINEAR


func _clip_of_tree() -> Dictionary:
	var tree := player as AnimationTree
	var machine := tree.tree_root as AnimationNodeStateMachine
	var playback := tree.get("parameters/playback") as AnimationNodeStateMachinePlayback
	if machine == null or playback == null or not machine.has_node(playback.get_current_node()):
		return _told
	var state := machine.get_node(playback.get_current_node()) as AnimationNodeAnimation
	if state == null or not tree.has_animation(state.animation):
		return _told
	var animation := tree.get_animation(state.animation)
	return {"clip": String(state.animation), "time": playback.get_current_play_position(), "loop": animation.length if _loops(animation) else 0.0}

# What only Godot 3 spells this way.

const CAPSULE_AXIS := Vector3.BACK
const BOX_SIZE := "extents"
const RADII_IN_HEIGHT := 0.0


func _ray(from: Vector3, to: Vector3, layers: int, passed: Array, areas: bool) -> Dictionary:
	return get_world().direct_space_state.intersect_ray(from, to, passed, layers, not areas, areas)


func _is_even_turn(_axes: Basis) -> bool:
	return true  # Each follower hears of a change of scale.


func _ride_on_bone(skeleton: Skeleton, carrier: Carrier) -> void:
	var attachment := BoneAttachment.new()
	attachment.bone_name = skeleton.get_bone_name(carrier.bone)
	attachment.transform = skeleton.get_bone_global_pose(carrier.bone)
	_helpers.append(attachment)
	_add_follower(attachment, carrier)
	_add_to(skeleton, attachment)
	_watch(skeleton)


func _watch(skeleton: Skeleton) -> void:
	_skeletons[skeleton] = []


func _leave_skeletons() -> void:
	pass


# Asking for a pose makes the skeleton move its attachments.
func _carry_on_bones(skeleton: Skeleton) -> void:
	var _pose := skeleton.get_bone_global_pose(0)


func _catch_up_with_poses() -> void:
	_carry_on_skeletons()


func _run_late() -> void:
	process_priority = 100


func _listen_to_player() -> void:
	pass


func _has_time() -> bool:
	return true


func _loops(animation: Animation) -> bool:
	return animation.loop


func _clip_of_tree() -> Dictionary:
	return _told

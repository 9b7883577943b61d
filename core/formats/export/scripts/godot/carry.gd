# Moving the areas with the model.

const TOLERANCE := 0.01

var _carriers := []
var _skeletons := {}  # What rides on the bones of each.
var _helpers := []
var _settled_at := Transform3D()
var _is_even := true  # Of this node's scale in the world.
var _is_posed := false  # Whether the areas have the skeletons' poses.


# Carries one area with a node or a bone.
class Carrier:
	extends RefCounted

	var area: Node3D
	var bone := -1
	var node_to_host := Transform3D()
	var area_to_host := Transform3D()
	var rest_growth := 1.0
	var is_plain := false  # Its shapes are as exported, so that it only has to move.
	var originals := []  # Each shape's node, transform and resource, while they are laid out anew.

	static func growth_of(axes: Basis) -> float:
		return max(axes.x.length(), max(axes.y.length(), axes.z.length()))

	static func distance_between(a: Basis, b: Basis) -> float:
		return growth_of(Basis(a.x - b.x, a.y - b.y, a.z - b.z))

	func carry(host_to_world: Transform3D) -> void:
		if not is_instance_valid(area) or not area.is_inside_tree():
			return
		var above := area.get_parent() as Node3D
		if above != null and above.global_transform.basis.determinant() == 0.0:
			return
		var growth := growth_of((host_to_world * node_to_host).basis) / rest_growth
		var frame := host_to_world * area_to_host
		var even := Basis()
		if frame.basis.determinant() > 0.0:
			even = frame.basis.orthonormalized().scaled(Vector3.ONE * growth)
		is_plain = growth > 0.0 and distance_between(even, frame.basis) < 0.001 * growth
		if is_plain:
			restore_shapes()
			area.global_transform = Transform3D(even, frame.origin)
		else:
			# Physics takes no uneven scale. In the editor the changed shapes could be saved, and outlive the export.
			area.global_transform = Transform3D(even.orthonormalized() if growth > 0.0 else Basis(), frame.origin)
			if not Engine.is_editor_hint():
				lay_out_shapes(area.global_transform.affine_inverse() * frame, growth)
		area.force_update_transform()

	func lay_out_shapes(warp: Transform3D, growth: float) -> void:
		if originals.size() == 0:
			for child in area.get_children():
				if child is CollisionShape3D and child.has_meta("hit_properties"):
					originals.append([child, child.transform, child.shape])
					child.shape = child.shape.duplicate()
		for original in originals:
			var child: CollisionShape3D = original[0]
			var placed: Transform3D = warp * original[1]
			if child.shape is BoxShape3D:
				lay_out_box(child, placed, original[2].get(BOX_SIZE))
				continue
			var turn := Basis()
			var radius: float = max(original[2].radius * growth, 0.000001)
			child.shape.set("radius", radius)
			if child.shape is CapsuleShape3D:
				var along := placed * CAPSULE_AXIS - placed.origin
				var length: float = original[2].height - RADII_IN_HEIGHT * original[2].radius
				child.shape.set("height", along.length() * max(length, 0.0) + RADII_IN_HEIGHT * radius)
				var across := CAPSULE_AXIS.cross(along)
				if across.length() > 0.0:
					turn = Basis(across.normalized(), CAPSULE_AXIS.angle_to(along))
			child.transform = Transform3D(turn, placed.origin)

	# Its longest side keeps its direction, and it grows to hold the sheared box.
	static func lay_out_box(child: CollisionShape3D, placed: Transform3D, size: Vector3) -> void:
		var order := [0, 1, 2]
		for at in [0, 1, 0]:
			if size[order[at + 1]] > size[order[at]]:
				order.insert(at, order[at + 1])
				order.remove_at(at + 2)
		var first: Vector3 = placed.basis[order[0]].normalized()
		var across := first.cross(placed.basis[order[1]]).normalized()
		var turn := Basis(first, across.cross(first), across) if across != Vector3.ZERO else Basis()
		var held := Vector3.ONE * 0.000001
		for axis in 3:
			held += (turn.transposed() * (placed.basis[axis] * size[axis])).abs()
		child.shape.set(BOX_SIZE, held)
		child.transform = Transform3D(turn, placed.origin)

	func restore_shapes() -> void:
		for original in originals:
			original[0].transform = original[1]
			original[0].shape = original[2]
		originals.clear()


# Hangs on a node of the model, and so hears of its moves.
class Follower:
	extends Node3D

	var carrier: Carrier
	var area: Node3D
	var area_to_host := Transform3D()
	var is_plain := false

	func _notification(what: int) -> void:
		if what != NOTIFICATION_TRANSFORM_CHANGED or not is_instance_valid(area):
			return
		var frame := global_transform * area_to_host
		if is_plain and frame.basis.is_conformal() and area.is_inside_tree():
			area.global_transform = frame
			area.force_update_transform()
		else:
			carrier.carry(global_transform)
			is_plain = carrier.is_plain


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSFORM_CHANGED:
		var was_even := _is_even
		_is_even = _is_even_turn(global_transform.basis)
		if not (_is_even and was_even):
			_carry_on_skeletons()


func _carry_on_skeletons() -> void:
	for skeleton in _skeletons:
		if is_instance_valid(skeleton) and skeleton.is_inside_tree():
			_carry_on_bones(skeleton)


# The physics server otherwise hears of a move only at the end of the frame.
func _settle_areas() -> void:
	if _settled_at != global_transform or not _is_posed:
		force_update_transform()
		if not _is_posed:
			_catch_up_with_poses()
		for helper in _helpers:
			if is_instance_valid(helper) and helper.is_inside_tree():
				helper.force_update_transform()
		for area in _areas:
			if is_instance_valid(area) and area.is_inside_tree():
				area.force_update_transform()
		_settled_at = global_transform


func _add_follower(host: Node3D, carrier: Carrier) -> void:
	var follower := Follower.new()
	follower.carrier = carrier
	follower.area = carrier.area
	follower.area_to_host = carrier.area_to_host
	follower.set_notify_transform(true)
	_helpers.append(follower)
	_add_to(host, follower)


# A node takes no children while those that it has are getting ready.
func _add_to(host: Node, child: Node) -> void:
	if host == get_parent():
		host.call_deferred("add_child", child)
	else:
		host.add_child(child)

@tool
extends Node3D
# BANNER
# Under the model, or beside it with its transform, each area follows the node or bone of its part.
#
# An area's metadata "_node" says what the model file has for it:
#   path, name, is_joint
#   rest   from the node's space to the model's
#   area   from the area's space to the node's
#   reach  how far the shapes lie from the node's origin
#   pivot  where the import may have moved that origin
#   box    of its mesh, if it has one
#   bind   from a joint's space to its mesh's, in the bind pose

# How well a node or bone of the scene suits a part, from best to worst.
enum Suit { NAMED_IN_PLACE, BOUND_ALIKE, BOUND_ALIKE_NAMED_OTHERWISE, NAMED, NUMBERED, IN_PLACE, NOT_AT_ALL }

const CAPSULE_AXIS := Vector3.UP
const BOX_SIZE := "size"
const RADII_IN_HEIGHT := 2.0
const TOLERANCE := 0.01

# The names of the parts whose nodes the model lacks. They keep their rest pose.
var missing := []

var _helpers := []
var _name_counts := {}


# A node or a bone of the model.
class Host:
	var node: Node3D
	var bone := -1
	var key := ""
	var pose := Transform3D()  # To the space of this scene's root.
	var inverse_binds := []
	var plain_box := AABB()  # Of a mesh without its blend shapes, once it is asked for.
	var taken_by := ""


# Hangs where the model file has the part's node, and carries the area along.
class Follower:
	extends Node3D

	var area: Node3D
	var area_to_node := Transform3D()
	var rest_growth := 1.0
	var originals := []  # Each shape's node, transform and resource, while they are laid out anew.

	static func growth_of(axes: Basis) -> float:
		return max(axes.x.length(), max(axes.y.length(), axes.z.length()))

	static func distance_between(a: Basis, b: Basis) -> float:
		return growth_of(Basis(a.x - b.x, a.y - b.y, a.z - b.z))

	func _notification(what: int) -> void:
		if what == NOTIFICATION_TRANSFORM_CHANGED:
			carry(global_transform)

	func carry(node_to_world: Transform3D) -> void:
		if not is_instance_valid(area) or not area.is_inside_tree() or is_queued_for_deletion():
			return
		var above := area.get_parent() as Node3D
		if above != null and above.global_transform.basis.determinant() == 0.0:
			return
		var growth := growth_of(node_to_world.basis) / rest_growth
		var frame := node_to_world * area_to_node
		var even := Basis()
		if frame.basis.determinant() > 0.0:
			even = frame.basis.orthonormalized().scaled(Vector3.ONE * growth)
		if growth > 0.0 and distance_between(even, frame.basis) < 0.001 * growth:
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


func _ready() -> void:
	bind()


func _exit_tree() -> void:
	_unbind()
	request_ready()


# Looks for the parts' nodes. Call it again if the model's nodes are replaced.
func bind() -> void:
	_unbind()
	if not get_parent() is Node3D:
		return
	for node_name in get_meta("_node_names"):
		var key := _key_of(node_name)
		_name_counts[key] = _name_counts.get(key, 0) + 1
	var hosts := []
	_gather_hosts(get_parent(), hosts)
	var hosts_by_key := {}
	for host in hosts:
		hosts_by_key[host.key] = hosts_by_key.get(host.key, []) + [host]

	# The sure ones go first, so that no other part takes their nodes.
	var unsure := []
	var areas := []
	_gather_areas(self, areas)
	for area in areas:
		if not _attach(area, hosts_by_key.get(_key_of(area.get_meta("_node").name), []), Suit.NAMED_IN_PLACE):
			unsure.append(area)
	for worst in [Suit.NAMED_IN_PLACE, Suit.IN_PLACE]:
		for area in unsure.duplicate():
			if _attach(area, hosts, worst):
				unsure.erase(area)
	for area in unsure:
		missing.append(area.get_meta("name"))
		var names := [name, get_parent().name, area.get_meta("_node").path, area.get_meta("name")]
		push_warning('%s: %s has no node "%s", so the part "%s" keeps its rest pose.' % names)


func _unbind() -> void:
	for helper in _helpers:
		if is_instance_valid(helper):
			if helper is Follower:
				helper.restore_shapes()
			helper.queue_free()
	_helpers.clear()
	_name_counts.clear()
	missing.clear()


# Importers change a name's case and punctuation.
func _key_of(node_name: String) -> String:
	var key := ""
	for character in node_name.to_lower():
		if character > "~" or character in "abcdefghijklmnopqrstuvwxyz0123456789":
			key += character
	return key


func _gather_areas(node: Node, areas: Array) -> void:
	if node.has_meta("_node"):
		areas.append(node)
	for child in node.get_children():
		_gather_areas(child, areas)


func _gather_hosts(node: Node, hosts: Array) -> void:
	if node.has_meta("_node_names") or node.has_meta("_node") or node is Follower:
		return
	if node is Skeleton3D:
		_gather_bones(node as Skeleton3D, hosts)
	elif node is Node3D and not node is BoneAttachment3D:
		hosts.append(_host_of(node as Node3D, -1, node.name))
	for child in node.get_children():
		_gather_hosts(child, hosts)


func _gather_bones(skeleton: Skeleton3D, hosts: Array) -> void:
	var first := hosts.size()
	for bone in skeleton.get_bone_count():
		hosts.append(_host_of(skeleton, bone, skeleton.get_bone_name(bone)))
	for child in skeleton.get_children():
		var mesh := child as MeshInstance3D
		if mesh == null or mesh.skin == null:
			continue
		for index in mesh.skin.get_bind_count():
			var bone_name := String(mesh.skin.get_bind_name(index))
			var bone := mesh.skin.get_bind_bone(index) if bone_name == "" else skeleton.find_bone(bone_name)
			if bone >= 0 and bone < skeleton.get_bone_count():
				hosts[first + bone].inverse_binds.append(mesh.skin.get_bind_pose(index))


func _host_of(node: Node3D, bone: int, host_name: String) -> Host:
	var host := Host.new()
	host.node = node
	host.bone = bone
	host.key = _key_of(host_name)
	host.pose = global_transform.affine_inverse() * node.global_transform
	if bone >= 0:
		host.pose *= (node as Skeleton3D).get_bone_global_pose(bone)
	return host


# Takes the host that suits best, and of equals the nearest. False if none suits as well as `worst`.
func _attach(area: Node3D, hosts: Array, worst: int) -> bool:
	var facts: Dictionary = area.get_meta("_node")
	var key := _key_of(facts.name)
	var best: Host = null
	var best_rank := INF
	for host in hosts:
		if host.taken_by != "" and host.taken_by != facts.path:
			continue
		var gap := _gap(facts, host)
		var suit := _suit(facts, key, host, gap)
		var rank := suit + (0.9 * gap / (gap + 1.0) if gap < INF else 0.9)
		if suit <= worst and rank < best_rank - 0.0001:
			best = host
			best_rank = rank
	if best != null:
		best.taken_by = facts.path
		_follow(area, facts, best)
	return best != null


func _suit(facts: Dictionary, key: String, host: Host, gap: float) -> int:
	var is_known := _name_counts.has(host.key)
	var is_repeated: bool = _name_counts.get(key, 0) > 1
	var is_numbered := host.key.begins_with(key) and host.key.trim_prefix(key).rstrip("0123456789") == ""
	is_numbered = key != "" and is_numbered and (is_repeated or not is_known)
	var is_named := key != "" and (host.key == key or (is_numbered and is_repeated))
	var is_bound_alike := _bind_offsets(facts, host).size() > 0
	if is_named and (is_bound_alike or (gap < TOLERANCE and not facts.has("bind"))):
		return Suit.NAMED_IN_PLACE
	if is_bound_alike:
		return Suit.BOUND_ALIKE_NAMED_OTHERWISE if is_known else Suit.BOUND_ALIKE
	if is_named or is_numbered:
		return Suit.NAMED if is_named else Suit.NUMBERED
	return Suit.IN_PLACE if gap < TOLERANCE and (key == "" or not is_known) else Suit.NOT_AT_ALL


# How far the shapes would be from their rest pose on this host, as a share of their reach.
func _gap(facts: Dictionary, host: Host) -> float:
	var rest: Transform3D = facts.rest
	var pose := host.pose * _offset(facts, host)
	var gap: float = pose.origin.distance_to(rest.origin) / facts.reach + Follower.distance_between(pose.basis, rest.basis)
	gap /= Follower.growth_of(rest.basis)
	if facts.has("box"):
		var box := _box_of(host)
		var shift: Vector3 = box.position - _offset(facts, host) * facts.box.position
		gap += (shift.length() + box.size.distance_to(facts.box.size)) / facts.box.size.length()
	elif facts.is_joint and host.bone < 0:
		gap += 1.0
	return gap


func _box_of(host: Host) -> AABB:
	var instance := host.node as MeshInstance3D
	if instance == null or instance.mesh == null:
		return AABB()
	var mesh := instance.mesh as ArrayMesh
	if mesh == null or mesh.get_blend_shape_count() == 0:
		return instance.mesh.get_aabb()
	# The mesh's own box also holds its blend shapes.
	if host.plain_box == AABB():
		var is_first := true
		for surface in mesh.get_surface_count():
			for vertex in mesh.surface_get_arrays(surface)[Mesh.ARRAY_VERTEX]:
				host.plain_box = AABB(vertex, Vector3.ZERO) if is_first else host.plain_box.expand(vertex)
				is_first = false
	return host.plain_box


# Retargeting renames a bone and turns its axes, but in the bind pose it stays where it was.
func _bind_offsets(facts: Dictionary, host: Host) -> Array:
	var offsets := []
	if facts.has("bind"):
		for inverse_bind in host.inverse_binds:
			var offset: Transform3D = inverse_bind * facts.bind
			if offset.origin.length() < 0.1 * TOLERANCE * facts.reach * Follower.growth_of(offset.basis):
				offsets.append(offset)
	return offsets


# From the space of the file's node to the host's.
func _offset(facts: Dictionary, host: Host) -> Transform3D:
	var offsets := _bind_offsets(facts, host)
	if offsets.size() > 0:
		for offset in offsets:
			if Follower.distance_between(offset.basis, Basis()) < TOLERANCE:
				return offset
		return offsets[0]
	var pivot: Vector3 = facts.pivot
	var is_at_pivot: bool
	var box := _box_of(host)
	if facts.has("box") and box.size != Vector3.ZERO:
		var shift: Vector3 = (facts.box.position + facts.box.end - box.position - box.end) / 2.0
		is_at_pivot = shift.distance_to(pivot) < shift.length()
	else:
		is_at_pivot = host.pose.origin.distance_to(facts.rest * pivot) < host.pose.origin.distance_to(facts.rest.origin)
	return Transform3D(Basis(), -pivot if is_at_pivot else Vector3.ZERO)


func _follow(area: Node3D, facts: Dictionary, host: Host) -> void:
	var follower := Follower.new()
	follower.area = area
	follower.area_to_node = facts.area
	follower.rest_growth = max(Follower.growth_of(facts.rest.basis), 1e-20)
	follower.transform = _offset(facts, host)
	follower.set_notify_transform(true)
	follower.carry(global_transform * host.pose * follower.transform)
	_helpers.append(follower)
	var added: Node3D = follower
	if host.bone >= 0:
		var attachment := BoneAttachment3D.new()
		attachment.bone_name = (host.node as Skeleton3D).get_bone_name(host.bone)
		attachment.transform = (host.node as Skeleton3D).get_bone_global_pose(host.bone)
		attachment.add_child(follower)
		_helpers.append(attachment)
		added = attachment
	# A node takes no children while those that it has are getting ready.
	if host.node == get_parent():
		host.node.call_deferred("add_child", added)
	else:
		host.node.add_child(added)
	_check_size(facts, host)


func _check_size(facts: Dictionary, host: Host) -> void:
	var differs: bool = facts.has("bind") and host.inverse_binds.size() > 0 and _bind_offsets(facts, host).size() == 0
	if facts.has("box") and _box_of(host).size != Vector3.ZERO:
		var sizes: float = (facts.rest.basis * _box_of(host).size).length() / (facts.rest.basis * facts.box.size).length()
		differs = sizes < 0.8 or sizes > 1.25
	if differs:
		push_warning('%s: "%s" differs from the export. Export again, with the scale of the import.' % [name, facts.path])

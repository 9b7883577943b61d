# Finding the node or bone of each part.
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

# The names of the parts whose nodes the model lacks. They keep their rest pose.
var missing := []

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


# Looks for the parts' nodes. Call it again if the model's nodes are replaced.
func bind() -> void:
	_unbind()
	_gather_areas(self, _areas)
	_show_sets()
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
	for area in _areas:
		if area.has_meta("_node") and not _attach(area, hosts_by_key.get(_key_of(area.get_meta("_node").name), []), Suit.NAMED_IN_PLACE):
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
	for carrier in _carriers:
		if is_instance_valid(carrier.area):
			carrier.restore_shapes()
	for helper in _helpers:
		if is_instance_valid(helper):
			helper.set_notify_transform(false)
			helper.queue_free()
	_leave_skeletons()
	for list in [_areas, _carriers, _helpers, _skeletons]:
		list.clear()
	_name_counts.clear()
	missing.clear()


# Importers change a name's case and punctuation.
func _key_of(node_name: String) -> String:
	var key := ""
	for letter in node_name.to_lower():
		if letter > "~" or letter in "abcdefghijklmnopqrstuvwxyz0123456789":
			key += letter
	return key


func _gather_areas(node: Node, areas: Array) -> void:
	if node is Area3D and node.has_meta("set"):
		if not Engine.is_editor_hint():
			node.set_meta("_hitboxes_id", get_instance_id())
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
	var gap: float = pose.origin.distance_to(rest.origin) / facts.reach + Carrier.distance_between(pose.basis, rest.basis)
	gap /= Carrier.growth_of(rest.basis)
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
			if offset.origin.length() < 0.1 * TOLERANCE * facts.reach * Carrier.growth_of(offset.basis):
				offsets.append(offset)
	return offsets


# From the space of the file's node to the host's.
func _offset(facts: Dictionary, host: Host) -> Transform3D:
	var offsets := _bind_offsets(facts, host)
	if offsets.size() > 0:
		for offset in offsets:
			if Carrier.distance_between(offset.basis, Basis()) < TOLERANCE:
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
	var carrier := Carrier.new()
	carrier.area = area
	carrier.bone = host.bone
	carrier.node_to_host = _offset(facts, host)
	carrier.area_to_host = carrier.node_to_host * facts.area
	carrier.rest_growth = max(Carrier.growth_of(facts.rest.basis), 1e-20)
	carrier.carry(global_transform * host.pose)
	_carriers.append(carrier)
	if host.bone >= 0:
		_ride_on_bone(host.node as Skeleton3D, carrier)
	else:
		_add_follower(host.node, carrier)
		var above := host.node.get_parent()
		while above != null and not above is Skeleton3D:
			above = above.get_parent()
		if above != null:
			_watch(above as Skeleton3D)
	_check_size(facts, host)


func _check_size(facts: Dictionary, host: Host) -> void:
	var differs: bool = facts.has("bind") and host.inverse_binds.size() > 0 and _bind_offsets(facts, host).size() == 0
	if facts.has("box") and _box_of(host).size != Vector3.ZERO:
		var sizes: float = (facts.rest.basis * _box_of(host).size).length() / (facts.rest.basis * facts.box.size).length()
		differs = sizes < 0.8 or sizes > 1.25
	if differs:
		push_warning('%s: "%s" differs from the export. Export again, with the scale of the import.' % [name, facts.path])

@tool
extends Node3D
# BANNER
# Put it under the model, or beside it with its transform. Its areas follow the model, and touch nothing but queries.

# An attack of this character has touched another, and another's this one.
signal struck(hit: Hit)
signal was_struck(hit: Hit)

const GROUP := "spherefit_hitboxes"
const ROLES := ["hurt", "block", "attack"]
const HURT_LAYER := FIRST_LAYER

# What a hit names as its owner: the nearest moving body above this node, or else the model. Bullets pass its own shape.
var character: Node

var _areas := []


class Hit:
	extends RefCounted

	var owner: Node  # The character, or the wall.
	var hitboxes: Node3D  # Null for a wall.
	var part := ""
	var shape := ""
	var zone := ""
	var set_name := ""
	var properties := {}
	var is_blocked := false
	var point := Vector3.ZERO
	var normal := Vector3.ZERO  # Of a ray or a bullet, like the distance.
	var distance := 0.0
	var attacker: Node  # Of a strike, like the rest.
	var attack := {}  # Its properties.
	var time := 0.0  # In the attacker's clip.


func _ready() -> void:
	bind()
	set_notify_transform(true)
	if Engine.is_editor_hint():
		set_physics_process(false)
		return
	add_to_group(GROUP)
	character = character if is_instance_valid(character) else _find_character()
	_find_player()
	_run_late()
	set_physics_process(get_meta("_sets").size() > 1 or get_meta("_windows").size() > 0)


func _exit_tree() -> void:
	_unbind()
	request_ready()


# What a ray, or a bullet with a radius, hits first: a body on the layers `walls`, or a hitbox of any character. It
# passes the shooter, which is this character unless another is named. Null for a miss.
func cast(from: Vector3, to: Vector3, radius := 0.0, shooter: Node = null, walls := 1) -> Hit:
	shooter = character if shooter == null else shooter
	var bodies := [shooter.call("get_rid")] if shooter is PhysicsBody3D else []
	var passed := []
	for other in _settle_all():
		if is_instance_valid(other.character) and other.character is PhysicsBody3D:
			bodies.append(other.character.get_rid())
		if other == shooter or other.character == shooter or shooter.is_ancestor_of(other):
			passed += other.area_rids()
	var wall := _first_on(from, to, radius, walls, bodies, false)
	var layers := _target_layers()
	var end: Vector3 = from.move_toward(to, wall.distance) if wall else to
	var found := _first_on(from, end, radius, layers, passed, true)
	while found and not found.collider.has_meta("_hitboxes_id"):
		passed.append(found.collider.get_rid())
		found = _first_on(from, end, radius, layers, passed, true)
	if not found and not wall:
		return null
	var hit := _hit_on(found) if found else Hit.new()
	if not found:
		found = wall
		hit.owner = wall.collider
	hit.point = found.position
	hit.normal = found.normal
	hit.distance = found.distance
	return hit


# Takes gear off, or puts it on again.
func switch_part(part: String, on: bool) -> void:
	var is_known := false
	for area in _areas:
		is_known = is_known or area.get_meta("name") == part
	if not is_known:
		push_error('%s has no part "%s".' % [name, part])
	_parts_off[part] = not on
	_wake()
	_show_sets()


# An attack that is switched on strikes each target once.
func switch_set(which: String, on: bool) -> void:
	if not get_meta("_sets").has(which):
		push_error('%s has no set "%s".' % [name, which])
	elif on != _switches.get(which, get_meta("_sets")[which].on):
		_switches[which] = on
		_struck_by_set.erase(which)
		_wake()
		_show_sets()


# By its switch and the windows.
func is_live(which: String) -> bool:
	var is_opened := false
	for open in _open:
		if open.window["set"] == which:
			if not open.window.on:
				return false
			is_opened = true
	return is_opened or _switches.get(which, get_meta("_sets")[which].on)


# Brings the areas and the sets up to date. A cast does so itself, unless your own code has posed the bones.
func update() -> void:
	_is_posed = false
	settle()


# For a query of your own that leaves this character out.
func area_rids() -> Array:
	var rids := []
	for area in _areas:
		if is_instance_valid(area):
			rids.append(area.get_rid())
	return rids


# The exports of all models call these of one another.
func settle() -> void:
	_settle_areas()
	if is_physics_processing() and not _is_quiet():
		_follow_clip()


func describe(area: Node, shape: int, hit) -> void:
	var node := area.get_child(shape)
	hit.owner = character
	hit.hitboxes = self
	hit.part = area.get_meta("name")
	hit.shape = node.get_meta("name")
	hit.zone = node.get_meta("zone")
	hit.set_name = area.get_meta("set")
	hit.is_blocked = get_meta("_sets")[hit.set_name].role == "block"
	hit.properties = node.get_meta("hit_properties").duplicate()
	for open in _open:
		if open.window["set"] == hit.set_name:
			for key in open.window.properties:
				hit.properties[key] = open.window.properties[key]


func _hit_on(found: Dictionary) -> Hit:
	var hit := Hit.new()
	instance_from_id(found.collider.get_meta("_hitboxes_id")).call("describe", found.collider, found.shape, hit)
	return hit


func _settle_all() -> Array:
	var all := get_tree().get_nodes_in_group(GROUP)
	for other in all:
		other.call("settle")
	return all


func _target_layers() -> int:
	var layers := 0
	for other in get_tree().get_nodes_in_group(GROUP):
		layers |= 3 << (other.get("HURT_LAYER") - 1)
	return layers


func _find_character() -> Node:
	var above := get_parent()
	while above != null and (above is StaticBody3D or not above is PhysicsBody3D):
		above = above.get_parent()
	return get_parent() if above == null else above


# Godot's own sweep misses what it starts in, and stops up to 1/256 of the way short. So this halves a capsule's length.
func _first_on(from: Vector3, to: Vector3, radius: float, layers: int, passed: Array, areas: bool) -> Dictionary:
	if radius <= 0.0:
		var ray := _ray(from, to, layers, passed, areas) if from != to else {}
		if ray:
			ray.distance = from.distance_to(ray.position)
		return ray
	var direction := from.direction_to(to)
	var across := CAPSULE_AXIS.cross(direction)
	var turn := Basis(across.normalized(), CAPSULE_AXIS.angle_to(direction)) if across.length() > 0.000001 else Basis()
	var capsule := CapsuleShape3D.new()
	capsule.radius = radius
	var found := {}
	var low := 0.0
	var high := from.distance_to(to)
	var end := high
	for _halving in 32:
		capsule.height = end - low + RADII_IN_HEIGHT * radius
		var touched := _overlaps(_query(capsule, Transform3D(turn, from + direction * (low + end) / 2), layers, passed, areas))
		if touched.size() > 0:
			found = touched[0]
			high = end
		else:
			low = end
		if high - low < 0.001 * radius:
			break
		end = (low + high) / 2
	if found:
		var center := from + direction * high
		var ball := SphereShape3D.new()
		ball.radius = 1.02 * radius
		var contact := _contact(_query(ball, Transform3D(Basis(), center), layers, passed, areas))
		found.distance = high if low > 0.0 else 0.0
		found.position = contact.get("point", center)
		found.normal = contact.get("normal", -direction)
	return found


func _query(shape: Shape3D, place: Transform3D, layers: int, passed: Array, areas: bool) -> PhysicsShapeQueryParameters3D:
	var query := PhysicsShapeQueryParameters3D.new()
	query.set_shape(shape)
	query.transform = place
	query.collision_mask = layers
	query.exclude = passed
	query.collide_with_areas = areas
	query.collide_with_bodies = not areas
	return query


func _overlaps(query: PhysicsShapeQueryParameters3D) -> Array:
	return get_world_3d().direct_space_state.intersect_shape(query)


func _contact(query: PhysicsShapeQueryParameters3D) -> Dictionary:
	return get_world_3d().direct_space_state.get_rest_info(query)

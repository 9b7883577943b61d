# probe4.gd for Godot 3.
extends SceneTree


func _initialize() -> void:
	yield(self, "idle_frame")
	var folder := Directory.new()
	var _status := folder.open("res://")
	_status = folder.list_dir_begin()
	var file := folder.get_next()
	while file != "":
		if file.ends_with(".scene.tscn"):
			yield(_probe(file.trim_suffix(".scene.tscn")), "completed")
		file = folder.get_next()
	print("subject")
	quit()


func _probe(subject: String):
	yield(self, "idle_frame")
	var scene := load("res://%s.scene.tscn" % subject) as PackedScene
	print("subject ", subject)
	if scene == null:
		return
	var model := scene.instance() as Spatial
	root.add_child(model)
	var moments := [yield(_observe("", model), "completed")]

	var player := model.get_node_or_null("AnimationPlayer") as AnimationPlayer
	var clips := player.get_animation_list() if player != null else PoolStringArray()
	model.transform = Transform(Basis(Vector3.UP, 1.0).scaled(Vector3.ONE * 1.5), Vector3(0.3, 0, 0))
	for index in range(0, clips.size(), max(1, ceil(clips.size() / 4.0))):
		player.play(clips[index])
		player.seek(player.current_animation_length / 2, true)
		player.stop(false)
		moments.append(yield(_observe(clips[index], model), "completed"))
	var report := File.new()
	if report.open("res://%s.report.json" % subject, File.WRITE) == OK:
		report.store_string(to_json(moments))
		report.close()
	model.free()


func _observe(clip: String, model: Spatial):
	for _step in 3:
		yield(self, "physics_frame")
	var box := AABB()
	var vertices := []
	for mesh in _below(model, "MeshInstance"):
		for vertex in _vertices_of(mesh):
			box = box.expand(vertex) if vertices.size() > 0 else AABB(vertex, Vector3.ZERO)
			for axis in 3:
				vertices.append(vertex[axis])

	var shapes := []
	var shots := []
	for node in _below(model.get_node("Hitboxes"), "CollisionShape"):
		shapes.append(_described(node))
		var turn := float(shots.size())
		var to: Vector3 = node.global_transform.origin
		var from := to - 3 * box.size.length() * Vector3(sin(2.4 * turn), sin(1.7 * turn + 1), cos(2.4 * turn)).normalized()
		var hit := root.world.direct_space_state.intersect_ray(from, to, [], 0x7FFFFFFF, false, true)
		shots.append({"from": _listed(from), "to": _listed(to)})
		if hit:
			var struck: Node = hit.collider.get_child(hit.shape)
			shots[-1].point = _listed(hit.position)
			shots[-1].zone = struck.get_meta("zone")
			shots[-1].damage = struck.get_meta("hit_properties").damage
	return {"clip": clip, "vertices": vertices, "shapes": shapes, "shots": shots}


func _below(node: Node, type: String) -> Array:
	var found := [node] if node.is_class(type) else []
	for child in node.get_children():
		found += _below(child, type)
	return found


func _vertices_of(instance: MeshInstance) -> Array:
	var skeleton := instance.get_node_or_null(instance.skeleton) as Skeleton
	var skin := instance.skin
	var binds := []
	for bind in skin.get_bind_count() if skin != null and skeleton != null else 0:
		var bone := skeleton.find_bone(skin.get_bind_name(bind)) if skin.get_bind_name(bind) else skin.get_bind_bone(bind)
		binds.append(skeleton.get_bone_global_pose(bone) * skin.get_bind_pose(bind))
	var all := []
	for surface in instance.mesh.get_surface_count():
		var arrays := instance.mesh.surface_get_arrays(surface)
		var points: PoolVector3Array = arrays[Mesh.ARRAY_VERTEX]
		for index in points.size():
			var point := points[index]
			if binds.size() > 0 and arrays[Mesh.ARRAY_BONES] != null:
				point = Vector3.ZERO
				for slot in range(4 * index, 4 * index + 4):
					point += binds[arrays[Mesh.ARRAY_BONES][slot]] * points[index] * arrays[Mesh.ARRAY_WEIGHTS][slot]
			all.append(instance.global_transform * point)
	return all


func _listed(point: Vector3) -> Array:
	return [point.x, point.y, point.z]


func _described(node: CollisionShape) -> Dictionary:
	var axes := node.global_transform.basis
	if node.shape is BoxShape:
		var extents: Vector3 = node.shape.extents
		var sides := [_listed(axes.x * extents.x), _listed(axes.y * extents.y), _listed(axes.z * extents.z)]
		return {"center": _listed(node.global_transform.origin), "sides": sides}
	var half: Vector3 = Vector3.BACK * (node.shape.height / 2 if node.shape is CapsuleShape else 0.0)
	return {"start": _listed(node.to_global(-half)), "end": _listed(node.to_global(half)), "radius": node.shape.radius * axes.x.length()}

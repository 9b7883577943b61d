# Reports each scene of the project as judge.js wants it: at rest, and moved and in the middle of some clips.
extends SceneTree


func _initialize() -> void:
	await process_frame
	for file: String in DirAccess.get_files_at("res://"):
		if file.ends_with(".scene.tscn"):
			await _probe(file.trim_suffix(".scene.tscn"))
	print("subject")
	quit()


func _probe(subject: String) -> void:
	print("subject ", subject)
	var scene := load("res://%s.scene.tscn" % subject) as PackedScene
	if scene == null:
		return
	var model := scene.instantiate() as Node3D
	root.add_child(model)
	if FileAccess.file_exists("res://%s.bone" % subject):
		var skeleton := model.find_children("*", "Skeleton3D")[0] as Skeleton3D
		if skeleton.find_bone(FileAccess.get_file_as_string("res://%s.bone" % subject)) < 0:
			push_error("The import has not renamed the bones.")
	var moments: Array[Dictionary] = [await _observe("", model)]

	var player := model.get_node_or_null("AnimationPlayer") as AnimationPlayer
	var clips := player.get_animation_list() if player != null else PackedStringArray()
	model.transform = Transform3D(Basis(Vector3.UP, 1.0).scaled(Vector3.ONE * 1.5), Vector3(0.3, 0, 0))
	for index: int in range(0, clips.size(), maxi(1, ceili(clips.size() / 4.0))):
		player.play(clips[index])
		player.seek(player.current_animation_length / 2, true)
		player.pause()
		moments.append(await _observe(clips[index], model))
	FileAccess.open("res://%s.report.json" % subject, FileAccess.WRITE).store_string(JSON.stringify(moments, "", false, true))
	model.free()


func _observe(clip: String, model: Node3D) -> Dictionary:
	# The physics server takes a step to know of the areas' moves.
	for step: int in 3:
		await physics_frame
	var box := AABB(model.global_position, Vector3.ZERO)
	var vertices: Array[float] = []
	for mesh: MeshInstance3D in model.find_children("*", "MeshInstance3D", true, false):
		for vertex: Vector3 in _vertices_of(mesh):
			box = box.expand(vertex) if vertices.size() > 0 else AABB(vertex, Vector3.ZERO)
			vertices.append_array(_listed(vertex))

	var shapes: Array[Dictionary] = []
	var shots: Array[Dictionary] = []
	for node: CollisionShape3D in model.get_node("Hitboxes").find_children("*", "CollisionShape3D", true, false):
		var size := node.global_basis.get_scale().abs()
		if size[size.max_axis_index()] > 1.001 * size[size.min_axis_index()]:
			push_error("A shape is scaled unevenly.")
		shapes.append(_described(node))
		var turn := float(shots.size())
		var direction := Vector3(sin(2.4 * turn), sin(1.7 * turn + 1), cos(2.4 * turn)).normalized()
		shots.append(_shoot(node.global_position - 3 * box.size.length() * direction, node.global_position))
	return {"clip": clip, "vertices": vertices, "shapes": shapes, "shots": shots}


func _described(node: CollisionShape3D) -> Dictionary:
	var box := node.shape as BoxShape3D
	if box != null:
		var sides := node.global_basis * Basis.from_scale(box.size / 2)
		return {"center": _listed(node.global_position), "sides": [_listed(sides.x), _listed(sides.y), _listed(sides.z)]}
	var radius: float = node.shape.get("radius")
	var capsule := node.shape as CapsuleShape3D
	var half := Vector3.UP * (capsule.height / 2 - radius if capsule != null else 0.0)
	return {"start": _listed(node.to_global(-half)), "end": _listed(node.to_global(half)), "radius": radius * node.global_basis.x.length()}


func _shoot(from: Vector3, to: Vector3) -> Dictionary:
	var query := PhysicsRayQueryParameters3D.create(from, to)
	query.collide_with_areas = true
	query.collide_with_bodies = false
	var hit := root.world_3d.direct_space_state.intersect_ray(query)
	var shot := {"from": _listed(from), "to": _listed(to)}
	if hit:
		var struck: Node = hit.collider.get_child(hit.shape)
		shot.merge({"point": _listed(hit.position), "zone": struck.get_meta("zone")})
		shot.damage = struck.get_meta("hit_properties").damage
	return shot


# Without a display Godot skins nothing, so this does what its shader would with its bones and binds.
func _vertices_of(instance: MeshInstance3D) -> PackedVector3Array:
	var skeleton := instance.get_node_or_null(instance.skeleton) as Skeleton3D
	var binds: Array[Transform3D] = []
	for bind: int in instance.skin.get_bind_count() if instance.skin != null and skeleton != null else 0:
		var bone_name := instance.skin.get_bind_name(bind)
		var bone := skeleton.find_bone(bone_name) if bone_name else instance.skin.get_bind_bone(bind)
		binds.append(skeleton.get_bone_global_pose(bone) * instance.skin.get_bind_pose(bind))
	var all := PackedVector3Array()
	for surface: int in instance.mesh.get_surface_count() if instance.mesh != null else 0:
		var arrays := instance.mesh.surface_get_arrays(surface)
		var points: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
		if binds.size() > 0 and arrays[Mesh.ARRAY_BONES] != null:
			var bones: PackedInt32Array = arrays[Mesh.ARRAY_BONES]
			var weights: PackedFloat32Array = arrays[Mesh.ARRAY_WEIGHTS]
			var width := roundi(float(bones.size()) / points.size())
			for index: int in points.size():
				var skinned := Vector3.ZERO
				for slot: int in range(index * width, (index + 1) * width):
					skinned += binds[bones[slot]] * points[index] * weights[slot]
				points[index] = skinned
		all.append_array(instance.global_transform * points)
	return all


func _listed(point: Vector3) -> Array[float]:
	return [point.x, point.y, point.z]

# Prints the milliseconds that a frame of 64 walking robots takes: bare, and with each export, turn about.
extends SceneTree

const FRAMES := 150


func _initialize() -> void:
	await process_frame
	var least := {}
	for _turn: int in 4:
		for kind: String in ["none", "release2", "robot"]:
			least[kind] = minf(least.get(kind, INF), await _measure(kind))
	print("cost ", JSON.stringify(least))
	quit()


func _measure(kind: String) -> float:
	var crowd := Node3D.new()
	for index: int in 64:
		var robot: Node3D = load("res://robot.glb").instantiate()
		robot.position = Vector3(index & 7, 0, index >> 3) * 1.5
		if kind != "none":
			robot.add_child(load("res://%s.hitboxes.tscn" % kind).instantiate())
		var player: AnimationPlayer = robot.get_node("AnimationPlayer")
		player.get_animation("Walk").loop_mode = Animation.LOOP_LINEAR
		player.autoplay = "Walk"
		crowd.add_child(robot)
	root.add_child(crowd)
	for frame: int in 10:
		await process_frame
	var start := Time.get_ticks_usec()
	for frame: int in FRAMES:
		await process_frame
	var each := (Time.get_ticks_usec() - start) / 1000.0 / FRAMES
	crowd.free()
	return each

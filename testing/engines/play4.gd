# Plays examples/godot as input.json says, and writes what happened to played.json.
extends SceneTree

var _game: Node3D


func _initialize() -> void:
	await process_frame
	var input: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://input.json"))
	var played := {"shots": [], "bouts": []}
	for shot: Dictionary in input.shots:
		played.shots.append(await _shoot(shot))
	for bout: Dictionary in input.bouts:
		played.bouts.append(await _fight(bout))

	played.bounce = await _bounce()
	played.fist = await _fist_of_a_halted_player()

	await _start(Vector3(-3, 0, 0), Vector3(2.5, 0, -4), 0.0)
	played.trigger = _game.news.duplicate()
	_game.player.shoot(Vector3(2.5, 1.62, 3), Vector3(2.5, 1.62, -9))
	_game.enemy.position = Vector3(0, 0, -3)
	_game.player.shoot(Vector3(0, 1.62, 3), Vector3(0, 1.62, -9))
	_game.player.shoot(Vector3(0.36, 1.75, 3), Vector3(0.36, 1.75, -9))
	_game.player.shoot(Vector3(-3, 1.62, 3), Vector3(-3, 1.62, -9))
	played.news = _game.news.slice(played.trigger.size())

	await _start(Vector3.ZERO, Vector3(0, 0, -2), 0.0)
	_game.enemy_fights = true
	for frame: int in 400:
		await physics_frame
	played.health = _game.player.health
	FileAccess.open("res://played.json", FileAccess.WRITE).store_string(JSON.stringify(played))
	_game.free()
	quit()


func _start(player: Vector3, enemy: Vector3, turn: float) -> void:
	if _game != null:
		_game.free()
	_game = load("res://game.tscn").instantiate()
	_game.enemy_fights = false
	_game.get_node("Player").position = player
	_game.get_node("Enemy").position = enemy
	_game.get_node("Enemy").rotation.y = turn
	root.add_child(_game)
	for frame: int in 3:
		await physics_frame


# The pose changes in the frame of the shot.
func _shoot(shot: Dictionary) -> Dictionary:
	await _start(Vector3(4, 0, 2), Vector3(1, 0, 0), 0.0)
	var player: AnimationPlayer = _game.enemy.get_node("Robot/AnimationPlayer")
	_game.enemy.position = Vector3.ZERO
	player.play(shot.clip)
	player.seek(shot.time, true)
	var hit = _game.player.hitboxes.cast(_point(shot.from), _point(shot.to), shot.radius)
	if hit == null or hit.hitboxes == null:
		return {}
	return {"part": hit.part, "zone": hit.zone, "set": hit.set_name, "distance": hit.distance}


func _fight(bout: Dictionary) -> Array:
	await _start(Vector3.ZERO, _point(bout.at), PI)
	var strikes := []
	_game.player.hitboxes.struck.connect(func(hit) -> void:
		strikes.append({"part": hit.part, "zone": hit.zone, "blocked": hit.is_blocked, "time": hit.time}))
	_game.player.act("Punch")
	if bout.clip != "":
		_game.enemy.act(bout.clip)
	for frame: int in 60:
		await physics_frame
	return strikes


# How often a punch strikes that lands, goes back, and is stopped.
func _bounce() -> int:
	await _start(Vector3.ZERO, Vector3(0, 0, 0.8), PI)
	var player: AnimationPlayer = _game.player.get_node("Robot/AnimationPlayer")
	var strikes := []
	_game.player.hitboxes.struck.connect(func(hit) -> void: strikes.append(hit))
	player.play("Punch")
	for frame: int in 50:
		await physics_frame
		if frame == 27:
			player.speed_scale = -1.0
		if frame == 40:
			player.stop()
	return strikes.size()


# Whether it is live after each step.
func _fist_of_a_halted_player() -> Array:
	await _start(Vector3.ZERO, Vector3(0, 0, 3), PI)
	var player: AnimationPlayer = _game.player.get_node("Robot/AnimationPlayer")
	var steps := [
		func() -> void: player.play("Punch"); player.seek(0.35, true); player.pause(),
		player.stop,
		player.seek.bind(0.35, true),
		func() -> void: player.play("Punch"); player.advance(9.0),
		player.stop]
	_game.player.set_physics_process(false)
	var live := []
	for step: Callable in steps:
		step.call()
		for frame: int in 3:
			await physics_frame
		live.append(_game.player.hitboxes.is_live("fist"))
	return live


func _point(numbers: Array) -> Vector3:
	return Vector3(numbers[0], numbers[1], numbers[2])

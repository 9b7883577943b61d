# Plays the bouts of input.json with two robots, each in a body with a movement capsule, and then shoots at one.
extends SceneTree

var packed = load("res://scene.tscn")
var tick = 0


func _initialize():
	yield(self, "idle_frame")
	var file = File.new()
	file.open("res://input.json", File.READ)
	for bout in parse_json(file.get_as_text()):
		print("strike bout")
		var both = [spawn(Transform()), spawn(Transform(Basis(Vector3.UP, PI), Vector3(bout.at[0], bout.at[1], bout.at[2])))]
		both[0].find_node("Hitboxes", true, false).connect("struck", self, "report")
		yield(self, "idle_frame")
		for step in bout.ticks:
			yield(self, "physics_frame")
			tick = step
			for side in 2:
				var player = both[side].find_node("AnimationPlayer", true, false)
				if player.has_animation(bout.clips[side]):
					player.play(bout.clips[side])
					player.playback_active = false
					player.seek(step / bout.rate, true)
		yield(self, "physics_frame")
		for one in both:
			one.free()

	var shooter = spawn(Transform())
	var target = spawn(Transform())
	var wall = StaticBody.new()
	wall.name = "wall"
	add_shape(wall, BoxShape.new(), Transform(Basis(), Vector3(0, 1.5, 20)))
	root.add_child(wall)
	target.name = "target"
	for _frame in 2:
		yield(self, "physics_frame")
	target.translation = Vector3(0, 0, 9)
	for radius in [0.0, 0.01, 0.02]:
		for part in ["head", "Visor"]:
			target.find_node("Hitboxes", true, false).switch_part(part, radius < 0.02)
		var hit = shooter.find_node("Hitboxes", true, false).cast(Vector3(0, 1.62, 0), Vector3(0, 1.62, 99), radius)
		print("shot ", hit.owner.name, " ", hit.zone, " ", hit.properties.get("damage", 0), " ", stepify(hit.distance, 0.01))
	for one in [shooter, target, wall]:
		one.free()
	quit()


func spawn(place):
	var body = KinematicBody.new()
	var capsule = CapsuleShape.new()
	capsule.radius = 0.8
	add_shape(body, capsule, Transform(Basis(Vector3.RIGHT, PI / 2), Vector3.UP))
	body.add_child(packed.instance())
	body.transform = place
	root.add_child(body)
	return body


func add_shape(body, shape, place):
	var holder = CollisionShape.new()
	holder.shape = shape
	holder.transform = place
	body.add_child(holder)


func report(hit):
	print("strike ", tick, " ", hit.part, " ", int(hit.is_blocked), " ", hit.attack.damage)

# Saves export.tscn again as the editor does: as it is, and with a node of the user's.
extends SceneTree


func save(scene: Node, file: String) -> void:
	var packed := PackedScene.new()
	if packed.pack(scene) != OK or ResourceSaver.save(file, packed) != OK:
		push_error("cannot save " + file)


func _init() -> void:
	var scene: Node = load("res://export.tscn").instance()
	save(scene, "res://saved.tscn")
	var light := OmniLight.new()
	scene.add_child(light)
	light.owner = scene
	save(scene, "res://extended.tscn")
	scene.free()
	quit()

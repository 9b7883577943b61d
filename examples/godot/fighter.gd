# A robot that walks, shoots, punches, blocks and dodges. The spec says when a clip does which.
class_name Fighter
extends CharacterBody3D

signal reported(text: String)

const SPEED := 2.0
const SHOT_DAMAGE := 10.0

var health := 100.0

@onready var hitboxes := $Robot/Hitboxes
@onready var _player: AnimationPlayer = $Robot/AnimationPlayer


func _ready() -> void:
	_player.get_animation("Walk").loop_mode = Animation.LOOP_LINEAR
	hitboxes.struck.connect(_on_struck)


func is_busy() -> bool:
	return _player.is_playing() and _player.current_animation != "Walk"


func act(clip: String) -> void:
	if not is_busy():
		_player.play(clip)


func walk(direction: Vector3) -> void:
	velocity = Vector3.ZERO if is_busy() else direction * SPEED
	move_and_slide()
	if velocity != Vector3.ZERO:
		act("Walk")
	elif _player.current_animation == "Walk":
		_player.stop()


func face(point: Vector3) -> void:
	rotation.y = atan2(point.x - position.x, point.z - position.z)


# Gives the point that was hit.
func shoot(from: Vector3, to: Vector3) -> Vector3:
	var hit = hitboxes.cast(from, to)
	if hit == null:
		reported.emit("Miss")
		return to
	if hit.owner is Fighter:
		hit.owner.hurt(hit.zone, 0.0 if hit.is_blocked else SHOT_DAMAGE * hit.properties.damage)
	else:
		reported.emit("Hit the " + hit.owner.name.to_lower())
	return hit.point


func hurt(zone: String, damage: float) -> void:
	health -= damage
	reported.emit("%s: %s, %d damage" % [name, zone, damage])
	if health <= 0.0:
		health = 100.0
		reported.emit("%s is beaten, and repaired" % name)


func _on_struck(hit) -> void:
	if hit.is_blocked:
		reported.emit("%s blocks" % hit.owner.name)
	else:
		hit.owner.hurt(hit.zone, hit.attack.damage * hit.properties.damage)

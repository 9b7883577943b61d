# A duel. Debug > Visible Collision Shapes shows the hitboxes.
extends Node3D

const REACH := 0.9
const ACTIONS := {KEY_SPACE: "Punch", KEY_B: "Block", KEY_C: "Dodge"}

var enemy_fights := true
var news: Array[String] = []

var _click := Vector2.INF
var _enemy_moves := 0

@onready var player: Fighter = $Player
@onready var enemy: Fighter = $Enemy
@onready var _camera: Camera3D = $Camera


func _ready() -> void:
	player.reported.connect(_report)
	enemy.reported.connect(_report)
	$Repair.body_entered.connect(_on_repair_entered)
	$Repair.area_entered.connect(_on_repair_entered)


func _unhandled_input(event: InputEvent) -> void:
	var button := event as InputEventMouseButton
	if button != null and button.pressed and button.button_index == MOUSE_BUTTON_LEFT:
		_click = button.position
	var key := event as InputEventKey
	if key != null and key.pressed and ACTIONS.has(key.keycode):
		player.act(ACTIONS[key.keycode])


func _physics_process(_delta: float) -> void:
	$Health.text = "You %d   Enemy %d" % [player.health, enemy.health]
	if _click != Vector2.INF:
		$Mark.position = player.shoot(_camera.project_ray_origin(_click), _camera.project_position(_click, 100.0))
		_click = Vector2.INF
	if not enemy_fights:
		return
	var keys := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	player.face(enemy.position)
	player.walk(Vector3(keys.x, 0, keys.y))
	enemy.face(player.position)
	var is_near := enemy.position.distance_to(player.position) <= REACH
	enemy.walk(Vector3.ZERO if is_near else 0.4 * enemy.position.direction_to(player.position))
	if is_near and not enemy.is_busy():
		_enemy_moves += 1
		enemy.act("Block" if _enemy_moves % 3 == 0 else "Punch")


func _on_repair_entered(what: Node3D) -> void:
	if what is StaticBody3D:
		return
	_report("%s is on the repair pad" % what.name)
	if what is Fighter:
		what.health = 100.0


func _report(text: String) -> void:
	news.append(text)
	$News.text = "\n".join(news.slice(-4))

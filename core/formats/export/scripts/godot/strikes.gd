# Sets, the windows of the clip that plays, and strikes.

const WINDOW_LEEWAY := 0.000001
const MOST_STEPS := 64

# The AnimationPlayer or AnimationTree whose clip opens the windows. It is found in the model; a tree must have a state
# machine of animations at its root. Otherwise set it to null, and call `play_windows` in each physics frame.
var player: Node

var _switches := {}
var _parts_off := {}
var _open := []  # Each has its window, its lap, the shares of the tick that it spans, and whom it has struck.
var _open_at_tick := []
var _struck_by_set := {}
var _playing := {}  # The clip, its time, and its duration if it loops.
var _playing_at_tick := {}
var _told := {}
var _windows_of_clip := {}
var _was_quiet := false
var _quiet_clip := ""
var _lap := 0
var _lap_at_tick := 0
var _span := Vector2.ZERO
var _frames_at_tick := {}  # Of the areas that attack.


# `loop` is the clip's duration, if it loops.
func play_windows(clip: String, time: float, loop := 0.0) -> void:
	_told = {"clip": clip, "time": time, "loop": loop}


func _physics_process(_delta: float) -> void:
	if _is_quiet():
		return
	_follow_clip()
	var attacks := []
	for area in _areas:
		if is_instance_valid(area) and get_meta("_sets")[area.get_meta("set")].role == "attack":
			attacks.append(area)
	if attacks.size() > 0:
		_settle_areas()
		_strike_with(attacks)
	for area in attacks:
		_frames_at_tick[area] = area.global_transform
	_playing_at_tick = _playing
	_open_at_tick = _open
	_lap_at_tick = _lap
	_playing = {"is_spent": true}
	if _open.size() == 0 and is_instance_valid(player) and player is AnimationPlayer:
		_quiet_clip = player.get("assigned_animation")
		_was_quiet = _windows_of(_quiet_clip).size() == 0
		for area in attacks:
			_was_quiet = _was_quiet and area.collision_layer == 0


# Most of the time no attack is on, and a clip without windows plays.
func _is_quiet() -> bool:
	if not _was_quiet:
		return false
	if is_instance_valid(player) and player.get("assigned_animation") == _quiet_clip:
		return true
	_wake()
	return false


func _wake() -> void:
	if _was_quiet:
		_frames_at_tick.clear()
	_was_quiet = false


func _find_player() -> void:
	var nodes := [character]
	while nodes.size() > 0 and (player == null or player is AnimationPlayer):
		var node: Node = nodes.pop_front()
		if node is AnimationTree or (node is AnimationPlayer and player == null and get_parent().is_ancestor_of(node)):
			player = node
		nodes += node.get_children()
	_listen_to_player()


func _clip_of_player() -> Dictionary:
	if not is_instance_valid(player):
		return _told
	if not player is AnimationPlayer:
		return _clip_of_tree()
	var clip: String = player.get("assigned_animation")
	if clip == "" or not _has_time():
		return {}
	var animation: Animation = player.call("get_animation", clip)
	var time: float = player.get("current_animation_position")
	var has_ended: bool = not player.call("is_playing") and (time <= 0.0 or time >= animation.length)
	if has_ended and (time <= 0.0 or _playing_at_tick.get("time", time) == time):
		return {}
	return {"clip": clip, "time": time, "loop": animation.length if _loops(animation) else 0.0}


# Opens the windows that the clip has met since the last tick, so that none is skipped.
func _follow_clip() -> void:
	var now := _clip_of_player()
	if now.hash() == _playing.hash():
		return
	_playing = now
	var had_open := _open.size() > 0
	_open = []
	if now:
		var start: float = _playing_at_tick.time if _playing_at_tick.get("clip") == now.clip else INF
		var has_wrapped: bool = now.loop > 0.0 and start < INF and start - now.time > now.loop / 2
		# A smaller step back is a correction, or the clip in reverse.
		var starts_again: bool = start - now.time > max(now.time, 0.1)
		_lap = _lap_at_tick + int(has_wrapped or starts_again)
		if has_wrapped:
			_open_windows(now.clip, start, now.time + now.loop, _lap_at_tick)
			start -= now.loop
		elif starts_again:
			start = max(now.time - 2 * max(get_physics_process_delta_time(), get_process_delta_time()), 0.0)
		start = min(start, now.time)
		_span = Vector2(start, now.time)
		_open_windows(now.clip, start, now.time, _lap)
	if had_open or _open.size() > 0:
		_show_sets()


func _open_windows(clip: String, start: float, end: float, lap: int) -> void:
	var is_moment := end - start <= WINDOW_LEEWAY
	for window in _windows_of(clip):
		if window.from > end + WINDOW_LEEWAY or window.to <= (end - WINDOW_LEEWAY if is_moment else start + WINDOW_LEEWAY):
			continue
		var open := {"window": window, "lap": lap, "first": 0.0, "last": 1.0, "struck": []}
		if not is_moment:
			open.first = clamp((window.from - start) / (end - start), 0.0, 1.0)
			open.last = clamp((window.to - start) / (end - start), 0.0, 1.0)
		for former in _open_at_tick:
			if former.lap == lap and former.window.hash() == window.hash():
				open.struck = former.struck
		_open.append(open)


# The import adds a library's name, changes punctuation, and takes a hint to loop off.
func _windows_of(clip: String) -> Array:
	if not _windows_of_clip.has(clip):
		var same := []
		var alike := []
		for window in get_meta("_windows"):
			if window.clip == clip:
				same.append(window)
			elif _clip_key_of(window.clip) == _clip_key_of(clip.get_file()):
				alike.append(window)
		_windows_of_clip[clip] = same if same.size() > 0 else alike
	return _windows_of_clip[clip]


func _clip_key_of(clip: String) -> String:
	return _key_of(clip.substr(clip.rfind("|") + 1)).trim_suffix("loop").trim_suffix("cycle")


# An area that is off is on no layer.
func _show_sets() -> void:
	if Engine.is_editor_hint():
		return
	for area in _areas:
		if is_instance_valid(area):
			var which: String = area.get_meta("set")
			var is_on: bool = is_live(which) and not _parts_off.get(area.get_meta("name"), false)
			var layer := int(is_on) << (HURT_LAYER - 1 + ROLES.find(get_meta("_sets")[which].role))
			if area.collision_layer != layer:
				area.collision_layer = layer


func _strike_with(attacks: Array) -> void:
	var blades := {}
	for area in attacks:
		if area.collision_layer != 0:
			blades[area.get_meta("set")] = blades.get(area.get_meta("set"), []) + [area]
	for which in blades:
		var swings := []
		for open in _open:
			if open.window["set"] == which:
				swings.append(open)
		if swings.size() == 0:
			_struck_by_set[which] = _struck_by_set.get(which, [])
			swings.append({"first": 0.0, "last": 1.0, "struck": _struck_by_set[which]})
		for swing in swings:
			_sweep(blades[which], swing)


# Goes in steps that are small beside the blades, and then halves the step in which one met a target. A strike that was
# blocked spares everyone, and so counts its own character as struck.
func _sweep(blades: Array, swing: Dictionary) -> void:
	if swing.struck.has(self):
		return
	var passed := []
	for other in _settle_all():
		if other == self or other.character == character or swing.struck.has(other):
			passed += other.area_rids()
	var layers := _target_layers()
	var steps := _steps_for(blades, swing.last - swing.first)
	var clear: float = swing.first
	var step := 0
	while step <= steps:
		var share: float = lerp(swing.first, swing.last, float(step) / steps)
		var found := _touch_at(blades, share, layers, passed)
		if not found:
			clear = share
			step += 1
			continue
		for _halving in 8:
			var sooner := _touch_at(blades, (clear + share) / 2, layers, passed)
			if sooner:
				found = sooner
				share = (clear + share) / 2
			else:
				clear = (clear + share) / 2
		var hit := _strike_of(found, share)
		swing.struck.append(self if hit.is_blocked else hit.hitboxes)
		passed += hit.hitboxes.call("area_rids")
		emit_signal("struck", hit)
		if is_instance_valid(hit.hitboxes):
			hit.hitboxes.emit_signal("was_struck", hit)
		if hit.is_blocked or not is_inside_tree():
			return


func _strike_of(found: Dictionary, share: float) -> Hit:
	var weapon := Hit.new()
	describe(found.blade, found.blade_shape, weapon)
	var hit := _hit_on(found)
	hit.attacker = character
	hit.attack = weapon.properties
	hit.point = _contact(found.query).get("point", found.query.transform.origin)
	hit.time = lerp(_span.x, _span.y, share)
	return hit


func _steps_for(blades: Array, shares: float) -> int:
	var steps := 1.0
	for area in blades:
		var before: Transform3D = _frames_at_tick.get(area, area.global_transform)
		var turn := Carrier.distance_between(before.basis, area.global_transform.basis)
		var travel: float = before.origin.distance_to(area.global_transform.origin) + 1.6 * turn * area.get_meta("_reach")
		steps = max(steps, 2 * shares * travel / (area.get_meta("_thickness") * Carrier.growth_of(before.basis)))
	return int(min(ceil(steps), MOST_STEPS))


# Of several shapes that are touched at once, a block counts.
func _touch_at(blades: Array, share: float, layers: int, passed: Array) -> Dictionary:
	var first := {}
	for area in blades:
		var frame: Transform3D = _frames_at_tick.get(area, area.global_transform).interpolate_with(area.global_transform, share)
		for child in area.get_children():
			if not child is CollisionShape3D:
				continue
			var query := _query(child.shape, frame * child.transform, layers, passed, true)
			for found in _overlaps(query):
				if found.collider.has_meta("_hitboxes_id") and (not first or _hit_on(found).is_blocked):
					first = found
					first.blade = area
					first.blade_shape = child.get_index()
					first.query = query
	return first

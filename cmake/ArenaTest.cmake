# The example arena as part of this project. What it must print follows from the robot's sizes and the players' paths.
spherefit_configure(example_arena)
set_target_properties(example_arena PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

string(JOIN "\n" story
    "^Red 2 strikes Blue 1 chest at 0.4 s"
    "A late packet says that Blue 1 had raised its shield"
    "Red 2 is blocked by Blue 1 Shield at 0.3 s"
    "Pistol, 5 m: miss"
    "Rifle, friendly fire: Red 2 body x1"
    "Rifle, enemies only: Blue 1 body x1"
    "Railgun: Red 2 body x1, Blue 1 body x1"
    "Grenade: Blue 1 head x4, Red 2 head x4"
    "Sniper, as the server stands: miss"
    "Sniper, as the player saw it: Blue 2 head x4"
    "Rocket, during the last tick: Blue 2 head x10\n$")
add_test(NAME example.PlaysTheArena COMMAND example_arena WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(example.PlaysTheArena PROPERTIES PASS_REGULAR_EXPRESSION "${story}")

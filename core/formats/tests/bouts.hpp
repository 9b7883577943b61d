// The example's robot against itself, and what the runtime makes of that: every export that has strikes plays these.
#pragma once

#include <array>

#include "subjects.hpp"

namespace spherefit::test {

struct Bout {
    std::array<std::string, 2> clips; ///< Of the attacker and of the target, who rests in one that it lacks.
    glm::vec3 at;                     ///< Of the target, who faces the attacker.
    int rate = 60;

    int ticks() const { return rate * 7 / 10; }
    double timeAt(int tick) const { return static_cast<double>(tick) / rate; }
    glm::mat4 worldOf(int side) const;
};

const std::vector<Bout>& bouts();

/// Its punch's window has a damage of its own.
struct Fighter : Subject {
    Fighter();

    std::vector<glm::mat4> nodesAt(const Bout& bout, int side, int tick) const;
    std::vector<glm::mat4> bonesAt(const Bout& bout, int side, int tick) const;

    /// For each bout the word "bout", and a line "TICK PART BLOCKED DAMAGE" for each strike.
    std::vector<std::string> strikes() const;
};

} // namespace spherefit::test

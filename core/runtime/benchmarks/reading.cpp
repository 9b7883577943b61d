// How reading a spec grows with its size.
#include "subjects.hpp"
#include "suites.hpp"

namespace spherefit::bench {

void registerReading(std::size_t spheres) {
    add("read:" + std::to_string(spheres), "SphereFit", [=](benchmark::State& state) {
        constexpr std::size_t spheresPerPart = 8;
        test::Dice dice(4);
        Spec spec;
        spec.parts.resize(spheres / spheresPerPart, {.name = "Part", .node = "Model/Part"});
        for (PartSpec& part : spec.parts)
            while (part.spheres.size() < spheresPerPart)
                part.spheres.push_back({.name = "Sphere", .subdivision = {dice.point(1), dice.between(0.1F, 1)}});
        const std::string text = toJson(spec);
        while (state.KeepRunning()) benchmark::DoNotOptimize(parseSpec(text)->parts.size());
        state.counters["bytes"] = static_cast<double>(text.size());
    });
}

} // namespace spherefit::bench

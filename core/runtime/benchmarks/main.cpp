#include <algorithm>
#include <iomanip>
#include <iostream>
#include <map>

#include "kernels/kernels.hpp"
#include "subjects.hpp"
#include "suites.hpp"

namespace {

struct Goal {
    std::string task;
    std::string contender;
    std::string rival;
    double ratio;
};

const std::vector<Goal> goals{
    {"ray:airplane:32", "SphereFit closestHits", "Embree", 5},
    {"ray:airplane:32", "SphereFit closestHit", "Embree", 3},
    {"ray:airplane:256", "SphereFit closestHit", "Embree", 2},
    {"ray:airplane:256", "SphereFit closestHits", "Embree", 3},
    {"list:airplane:256", "SphereFit", "Bullet", 10},
    {"ray:airplane:16c", "SphereFit closestHits", "Embree", 4},
    {"ray:airplane:16c", "SphereFit closestHits", "Bullet", 20},
    {"list:airplane:16c", "SphereFit", "Bullet", 10},
    {"ray:airplane:16b", "SphereFit closestHits", "Bullet", 20},
    {"list:airplane:16b", "SphereFit", "Bullet", 5},
    {"tick:knight:16c", "SphereFit", "Bullet", 25},
    {"pose:knight", "SphereFit play", "place", 1.0 / 3},
    {"melee:knight:16c", "SphereFit with strikes", "without", 1.0 / 1.5},
};

/// Takes --instruction_set=NAME out of the arguments, and says whether this processor has it.
bool chooseInstructionSet(int& argc, char** argv) {
    constexpr std::string_view option = "--instruction_set=";
    char** given = std::find_if(argv, argv + argc, [&](std::string_view word) { return word.starts_with(option); });
    if (given == argv + argc) return true;
    const std::string_view name = *given + option.size();
    std::rotate(given, given + 1, argv + argc--);
    std::string known;
    for (const spherefit::detail::Kernels* kernels : spherefit::detail::supportedKernels()) {
        spherefit::detail::chooseKernels(*kernels);
        if (kernels->instructionSet == name) return true;
        known += " " + std::string(kernels->instructionSet);
    }
    std::cerr << name << " is not among the instruction sets of this processor:" << known << '\n';
    return false;
}

/// Ends the usual report with each contender's best CPU time, and how many times as long its rivals take.
class RatioReporter : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration) continue;
            const std::string& name = run.run_name.function_name;
            const std::size_t slash = name.find('/');
            const double time = run.GetAdjustedCPUTime();
            double& best = times_[name.substr(0, slash)].try_emplace(name.substr(slash + 1), time).first->second;
            best = std::min(best, time);
        }
    }

    void Finalize() override {
        std::ostream& out = GetOutputStream();
        out << std::fixed << std::setprecision(1) << '\n';
        for (const auto& [task, contenders] : times_)
            for (const auto& [contender, time] : contenders) {
                if (!contender.starts_with("SphereFit")) continue;
                out << std::left << std::setw(26) << task << std::setw(24) << contender << std::right << std::setw(12)
                    << time << " ns";
                for (const auto& [rival, rivalTime] : contenders)
                    if (!rival.starts_with("SphereFit"))
                        out << std::setw(8) << rivalTime / time << " x " << rival << " (" << rivalTime << " ns)";
                out << '\n';
            }
        out << std::setprecision(2) << '\n';
        for (const auto& [task, contender, rival, ratio] : goals) {
            std::map<std::string, double>& times = times_[task];
            if (!times.contains(contender) || !times.contains(rival)) continue;
            const double reached = times[rival] / times[contender];
            out << std::left << std::setw(26) << task << std::setw(24) << contender << std::right << std::setw(6)
                << reached << " x " << rival << ", goal " << std::setw(4) << ratio
                << (reached >= ratio ? "\n" : "  MISSED\n");
        }
    }

private:
    std::map<std::string, std::map<std::string, double>> times_; ///< By task and contender.
};

} // namespace

int main(int argc, char** argv) {
    using namespace spherefit::bench;
    using spherefit::ShapeKind;
    benchmark::Initialize(&argc, argv);
    if (!chooseInstructionSet(argc, argv) || benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    benchmark::AddCustomContext("Instruction set", std::string(spherefit::detail::chosenKernels().instructionSet));

    const std::vector<std::filesystem::path> models = modelFiles();
    for (const int spheres : {11, 32, 256}) {
        for (const std::filesystem::path& model : models) registerCasts({model, spheres});
        registerOverlaps({models.front(), spheres});
        registerFrames({models.front(), spheres}, 1'000);
    }
    for (const ShapeKind kind : {ShapeKind::Capsule, ShapeKind::Box}) {
        registerCasts({models.front(), 16, kind});
        registerOverlaps({models.front(), 16, kind});
    }
    registerFrames({models.front(), 32}, 10'000);
    registerTicks({characterFile(), 16, ShapeKind::Capsule});
    registerClips();
    for (const std::size_t spheres : {256, 2'560, 25'600}) registerReading(spheres);

    RatioReporter reporter;
    try {
        benchmark::RunSpecifiedBenchmarks(&reporter);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}

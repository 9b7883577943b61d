#include <algorithm>
#include <iomanip>
#include <iostream>
#include <map>

#include "kernels/kernels.hpp"
#include "subjects.hpp"
#include "suites.hpp"

namespace {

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
    }

private:
    std::map<std::string, std::map<std::string, double>> times_; ///< By task and contender.
};

} // namespace

int main(int argc, char** argv) {
    using namespace spherefit::bench;
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    benchmark::AddCustomContext("Instruction set", std::string(spherefit::detail::chosenKernels().instructionSet));

    const std::vector<std::filesystem::path> models = modelFiles();
    for (const int spheres : {11, 32, 256}) {
        for (const std::filesystem::path& model : models) registerCasts(model, spheres);
        registerOverlaps(models.front(), spheres);
        registerFrames(models.front(), spheres, 1'000);
    }
    registerFrames(models.front(), 32, 10'000);
    for (const std::size_t spheres : {256, 2'560, 25'600}) registerReading(spheres);

    RatioReporter reporter;
    try {
        benchmark::RunSpecifiedBenchmarks(&reporter);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}

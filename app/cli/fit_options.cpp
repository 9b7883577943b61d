#include "cli/fit_options.hpp"

namespace spherefit::cli {

void addOptions(CLI::App& command, FitOptions& options) {
    addPaths(command, "inputs", options.inputs, "Models or specs")->required();
    command.add_flag("--again", options.again, "Repeat the spec's last fit; other options change it");
    addPreset(command, options.preset);
    command.get_option("--again")->excludes("--preset");
    CLI::Option* spheres = addWholeNumber<std::size_t>(command, "--spheres", options.spheres, 1, fit::mostSpheres,
                                                       "The budget of shapes, locked ones included; by default 32");
    CLI::Option* agreement = addShare(command, "--agreement", options.agreement,
                                      "Use the fewest spheres that reach it; at most --spheres, or 256");
    addChoice(command, "--shapes", options.shapes, authoring::shapeWords,
              "Capsules include spheres, and mixed is all three kinds; by default spheres, or capsules in the skeleton "
              "layout");
    addChoice(command, "--layout", options.layout, authoring::layoutWords,
              "Shapes wherever they fit best, or one for each main bone; by default skeleton for a creature without a "
              "budget");
    addChoice(command, "--mode", options.mode, authoring::modeWords,
              "The highest agreement; no missed hit at all; or by default match with generosity 0.25, a gap limit of "
              "0.03 and the model's symmetry");
    addShare(command, "--generosity", options.generosity,
             "Not in cover: at 0 a missed hit weighs as one phantom hit, at 1 as 16");
    addShare(command, "--max-gap", options.maxGap,
             "Not in cover: how far a surface may stick out, as a share of the radius");
    addChoice(command, "--mirror", options.mirror, authoring::mirrorWords,
              "Keep the spheres symmetric across an axis; by default auto in balanced, and else off");
    addBullets(command, options.bullets);
    CLI::Option* part = command.add_option("--part", options.parts, "Fit only this part; may be repeated")
                            ->allow_extra_args(false)
                            ->type_name("NAME");
    command.add_flag("--refine", options.refine, "Improve the spec's own spheres in place")
        ->excludes(spheres, agreement);
    addLoading(command, options.loading);
    CLI::Option* clip =
        command.add_option("--clip", options.clips, "Fit over this clip; may be repeated. By default over all")
            ->allow_extra_args(false)
            ->type_name("NAME");
    command.add_flag("--rest-pose", options.restPose, "Fit the rest pose alone")->excludes(clip);
    command.add_flag("--whole", options.whole, "Merge all meshes into one part")->excludes(part);
    addZoning(command, options.zoning);
    addChoice(command, "--effort", options.effort, authoring::effortWords, "By default normal");
    addWholeNumber<std::uint64_t>(command, "--seed", options.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                                  "Another seed gives another fit");
    addWholeNumber<int>(command, "--threads", options.threads, 0, 4096, "By default all; the result is the same");
    addPath(command, "-o,--output", options.output, "The spec to write; by default beside the model");
    command.add_flag("--force", options.force,
                     "Write over a spec that exists. Beside the model, it keeps all but its shapes");
    command.add_flag("--json", options.json, "Print JSON, one object a line");
}

bool FitOptions::asksForFreeLayout() const {
    if (layout) return layout == authoring::LayoutChoice::Free;
    return spheres || agreement || whole || !parts.empty() || shapes == fit::Shapes::Spheres;
}

authoring::FitRecipe FitOptions::startFrom(authoring::FitRecipe usual, const Spec& spec) const {
    using authoring::LayoutChoice;
    const bool isBalanced = mode.value_or(authoring::ModeChoice::Balanced) == authoring::ModeChoice::Balanced;
    if (spheres || agreement || shapes || whole || !parts.empty() || !isBalanced) usual.settings = {};
    if (asksForFreeLayout() || (refine && !authoring::hasSkeletonLayout(spec))) usual.layout = LayoutChoice::Free;
    usual.layout = layout.value_or(usual.layout);
    usual.setMode(authoring::ModeChoice::Balanced);
    if (!isBalanced) usual.mirror = authoring::MirrorChoice::Off;
    return usual;
}

authoring::FitRecipe FitOptions::over(authoring::FitRecipe recipe) const {
    fit::Settings& settings = recipe.settings;
    if (spheres || agreement) {
        settings.spheres = spheres.value_or(authoring::FitRecipe::mostForAgreement);
        settings.agreement = agreement;
        recipe.refine = false;
    }
    if (layout == authoring::LayoutChoice::Skeleton &&
        (spheres || agreement || whole || shapes == fit::Shapes::Spheres))
        throw std::runtime_error(
            "--layout skeleton makes one shape a bone, so it takes no budget, --whole or --shapes spheres");
    recipe.layout = asksForFreeLayout() ? authoring::LayoutChoice::Free : layout.value_or(recipe.layout);
    settings.shapes = shapes.value_or(settings.shapes);
    if (mode) recipe.setMode(*mode);
    const bool covers = settings.mode == fit::Mode::Cover;
    if (covers && (generosity > 0.0 || maxGap))
        throw std::runtime_error("--generosity and --max-gap are for --mode match; cover leaves no gap");
    settings.generosity = generosity.value_or(settings.generosity);
    if (maxGap) settings.maxGap = maxGap;
    settings.effort = effort.value_or(settings.effort);
    settings.seed = seed.value_or(settings.seed);
    settings.threads = threads;
    recipe.mirror = mirror.value_or(recipe.mirror);
    recipe.refine |= refine;
    if (restPose) recipe.clips.emplace();
    if (whole) recipe.parts.clear();
    return recipe;
}

} // namespace spherefit::cli

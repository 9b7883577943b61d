#include "editor/text/fit_messages.hpp"

#include "authoring/motion/moments.hpp"
#include "editor/text/messages.hpp"
#include "editor/text/text.hpp"

namespace spherefit::editor {

std::optional<Notice> remarkOn(const authoring::Fitted& fitted, const authoring::FitRequest& request,
                               const authoring::Clips& clips) {
    if (fitted.score.agreement < request.settings.agreement.value_or(0.0))
        return Notice{Text::tr("Even %1 spheres reach only %2 agreement.")
                          .arg(fitted.spheres)
                          .arg(percent(fitted.score.agreement)),
                      true};
    if (!fitted.unproved.empty())
        return Notice{Text::tr("Cover does not hold in the clip %1: a joint is scaled to nothing there, or all of a "
                               "part's spheres are locked.")
                          .arg(toQt(clips.nameOf(fitted.unproved[0].clip))),
                      true};
    if (const auto apart = authoring::partsMovedApart(fitted.spec, clips.model(), request.moments); !apart.empty())
        return Notice{
            Text::tr(
                "The clip %1 moves the meshes of the merged part %2 apart, and its spheres cannot follow them all.")
                .arg(toQt(clips.nameOf(apart[0].clip)), toQt(fitted.spec.parts[apart[0].part].name)),
            true};
    if (request.settings.mode != fit::Mode::Cover || request.moments.empty()) return std::nullopt;
    return Notice{
        Text::tr("Cover is proved for the rest pose and %1 sampled poses. Between them a surface may peek out.")
            .arg(request.moments.size())};
}

} // namespace spherefit::editor

#include "ui/widgets/color_button.hpp"

#include <QColorDialog>
#include <QMenu>

#include "authoring/parts/new_spec.hpp"
#include "ui/widgets/widgets.hpp"

namespace spherefit::ui {

ColorButton::ColorButton(const std::function<void(Color)>& choose) {
    auto* colors = new QMenu(this);
    const QStringList names{Text::tr("Blue"),   Text::tr("Red"),  Text::tr("Green"), Text::tr("Yellow"),
                            Text::tr("Violet"), Text::tr("Teal"), Text::tr("Pink")};
    for (int index = 0; index < names.size(); ++index) {
        const Color color = authoring::partColor(index);
        colors->addAction(swatch(toQt(color)), names[index], [choose, color] { choose(color); });
    }
    colors->addSeparator();
    colors->addAction(Text::tr("Other colour…"), [this, choose] {
        const QColor chosen = QColorDialog::getColor(toQt(color_), window(), Text::tr("Colour"));
        if (chosen.isValid()) choose(toColor(chosen));
    });
    setMenu(colors);
    setPopupMode(InstantPopup);
    setIconSize({22, 22});
    setStyleSheet("QToolButton { padding: 0; } QToolButton::menu-indicator { image: none; }");
    setAccessibleName(Text::tr("Colour"));
    setToolTip(Text::tr("Colour"));
}

void ColorButton::showColor(Color color, bool round) {
    color_ = color;
    setIcon(swatch(toQt(color), round));
}

} // namespace spherefit::ui

#pragma once

#include "ui/opponents/profile.h"

#include <QWidget>

class QLabel;

namespace gridfire::ui::war_view {

/// A few lines about the pointed cell or, while there is none, the opponent and the map.
class Footnote : public QWidget {
public:
    explicit Footnote(const opponents::Profile& opponent, QWidget* parent = nullptr);

    void present(const QString& inspection, const QString& map);

private:
    QWidget* badge_;
    QLabel* text_;
};

} // namespace gridfire::ui::war_view

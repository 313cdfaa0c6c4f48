#pragma once

#include "ui/kit/theme/art.h"
#include "ui/opponents/profile.h"

#include <QRadioButton>

namespace gridfire::ui::opponents {

enum class Lettering { Name, NameAndDifficulty };

/// One opponent of a LevelPicker: a radio button drawn as its insignia, with a tick once it has been beaten.
class LevelButton : public QRadioButton {
    Q_OBJECT

public:
    LevelButton(const Profile& profile, Lettering lettering, QWidget* parent = nullptr);

    void setRecord(const QString& score, bool beaten);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }

private:
    int letteringHeight() const;
    void paintLettering(QPainter& painter) const;

    Profile profile_;
    Lettering lettering_;
    bool beaten_ = false;
    kit::Art art_;
};

} // namespace gridfire::ui::opponents

#pragma once

#include "ui/opponents/profile.h"

#include <QWidget>

class QLabel;

namespace gridfire::ui::opponents {

/// A player's insignia and name, over its difficulty and a note such as your record against it.
class Badge : public QWidget {
    Q_OBJECT

public:
    explicit Badge(const Profile& profile, QWidget* parent = nullptr);

    void setNote(const QString& note);

private:
    QString difficulty_;
    QLabel* note_;
};

} // namespace gridfire::ui::opponents

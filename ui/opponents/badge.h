#pragma once

#include "ui/kit/theme/art.h"
#include "ui/opponents/profile.h"

#include <QWidget>

class QLabel;

namespace gridfire::ui::opponents {

/// A profile's insignia, as many lines of text high as it is told.
class Insignia : public QWidget {
public:
    Insignia(QString art, qreal lines);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString name_;
    kit::Art art_;
};

/// A player's insignia and name, over its difficulty and a note such as your record against it.
class Badge : public QWidget {
    Q_OBJECT

public:
    explicit Badge(const Profile& profile);

    void setNote(const QString& note);

private:
    QString difficulty_;
    QLabel* note_;
};

} // namespace gridfire::ui::opponents

#include "ui/shell/result/result_card.h"

#include "ui/kit/accessibility/announcer.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/badge.h"
#include "ui/opponents/scores.h"
#include "ui/shell/game_module.h"
#include "ui/shell/result/banner.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace gridfire::ui::result {
namespace {

QString scoreFigures(const GameResult& result)
{
    return QString("%1 – %2").arg(QString::number(result.score.first), QString::number(result.score.second));
}

/// `value` is given apart, so that it can be stressed.
QString lineOf(const Fact& fact, const QString& value)
{
    //: The name of a figure, its value, and a unit or a remark.
    return ResultCard::tr("%1: %2 %3")
        .arg(fact.name, value, fact.aside ? '(' + fact.note + ')' : fact.note)
        .trimmed();
}

} // namespace

QString againText(const GameResult& result)
{
    if (!result.again.isEmpty())
        return result.again;
    return result.summary.scenario ? ResultCard::tr("Play again") : ResultCard::tr("Rematch");
}

QString scoreLine(const GameResult& result)
{
    return opponents::scoreBetween({result.sides.first.name, result.sides.second.name}, result.score);
}

ResultCard::ResultCard(const GameResult& result, QWidget* parent)
    : kit::Card(parent), banner_(new Banner(result)), score_(kit::makeLabel({}, kit::TextRole::Title)),
      honour_(kit::makeLabel({})), verdict_(kit::makeLabel({})), facts_(new QLabel),
      announcer_(new kit::Announcer(this))
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(result.headline);
    verdict_->setAlignment(Qt::AlignCenter);
    verdict_->setObjectName("verdict");
    honour_->setAlignment(Qt::AlignCenter);
    if (result.caveat.isEmpty())
        honour_->setFont(kit::scaledFont(font(), 1.1, QFont::Bold));
    honour_->setForegroundRole(result.caveat.isEmpty() ? QPalette::Link : QPalette::PlaceholderText);

    facts_->setTextFormat(Qt::RichText);
    facts_->setWordWrap(true);

    auto* body = new QVBoxLayout(new QWidget);
    body->setContentsMargins(10, 4, 10, 0);
    body->setSpacing(8);
    if (result.summary.kind()->solitary()) {
        body->addWidget(score_);
        score_->hide();
    } else {
        body->addLayout(makeScoreboard(result));
    }
    body->addWidget(verdict_);
    body->addWidget(honour_);
    body->addWidget(facts_);
    if (!result.lessons.empty())
        body->addLayout(makeLessons(result));
    body->addStretch(1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(1, 1, 1, 4);
    column->setSpacing(4);
    column->addWidget(banner_);
    column->addLayout(makeButtons(result));
    QScrollArea* scroll = kit::makeScrollArea(body->parentWidget());
    scroll->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    column->insertWidget(1, scroll, 1); // Added after the buttons, to follow them for Tab.
    column->addLayout(makeLinks(result));
    present(result);
}

QLayout* ResultCard::makeScoreboard(const GameResult& result)
{
    auto* row = new QHBoxLayout;
    for (const Seat side : kSeats) {
        QLabel* name = kit::makeLabel(result.sides[side].name);
        name->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        auto* half = new QVBoxLayout;
        half->setSpacing(0);
        half->addWidget(new opponents::Insignia(result.sides[side].insignia, 2.4), 0, Qt::AlignHCenter);
        half->addWidget(name, 1);
        row->addLayout(half, 1);
    }
    score_->setToolTip(tr("The score of this game and the rematches before it"));
    row->insertWidget(1, score_, 0, Qt::AlignTop);
    if (result.summary.scenario) {
        score_->hide();
        row->insertWidget(1, new opponents::Insignia(result.emblem, 3.6));
    }
    return row;
}

QLayout* ResultCard::makeLessons(const GameResult& result)
{
    auto* rows = new QGridLayout;
    rows->setSpacing(2);
    rows->setColumnStretch(0, 1);
    rows->addWidget(kit::makeLabel(result.lessonsHeading, kit::TextRole::Muted), 0, 0, 1, 2);
    for (const Lesson& lesson : result.lessons) {
        QPushButton* watch = kit::makeLink(tr("Watch"));
        watch->setAccessibleName(watch->text() + ": " + lesson.text);
        connect(watch, &QPushButton::clicked, this, [this, position = lesson.position, seat = result.pupil] {
            emit momentRequested(position, seat);
        });
        const int row = rows->rowCount();
        rows->addWidget(kit::makeLabel(lesson.text), row, 0);
        rows->addWidget(watch, row, 1);
    }
    return rows;
}

QLayout* ResultCard::makeButtons(const GameResult& result)
{
    auto* row = new QVBoxLayout;
    row->setContentsMargins(8, 0, 8, 0);
    row->setSpacing(2);
    if (result.next) {
        QPushButton* next = kit::makeMainButton(result.next->text);
        connect(next, &QPushButton::clicked, this, [this, next, action = *result.next] {
            if (!action.done.isEmpty())
                next->setText(action.done);
            emit actionRequested(action);
        });
        row->addWidget(next);
    }
    const QString again = againText(result);
    rematch_ = result.next ? kit::makeButton(again) : kit::makeMainButton(again);
    connect(rematch_, &QPushButton::clicked, this, &ResultCard::rematchRequested);
    row->addWidget(rematch_);
    if (result.suggested) {
        const opponents::Profile profile = opponents::profileOf(*result.suggested);
        //: %1 is a level of the computer, such as Admiral.
        const QString wording = result.celebrated ? tr("Next level: %1") : tr("Easier: %1");
        QPushButton* other = kit::makeButton(wording.arg(profile.name));
        other->setToolTip(profile.manner);
        connect(other, &QPushButton::clicked, this,
                [this, opponent = *result.suggested] { emit opponentRequested(opponent); });
        row->addWidget(other);
    }
    return row;
}

QLayout* ResultCard::makeLinks(const GameResult& result)
{
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    const auto add = [&](const QString& text, const auto& request) {
        QPushButton* link = kit::makeLink(text);
        connect(link, &QPushButton::clicked, this, request);
        grid->addWidget(link, grid->count() / 2, grid->count() % 2);
        return link;
    };
    add(shell::moduleOf(result.summary.kind()).words().review, &ResultCard::reviewRequested);
    if (result.others)
        add(result.others->text, [this, action = *result.others] { emit actionRequested(action); });
    else
        add(tr("Other rules…"), &ResultCard::otherRulesRequested);
    add(tr("Fold away"), &ResultCard::foldRequested)
        ->setToolTip(QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText));
    add(tr("Start page"), &ResultCard::homeRequested);
    return grid;
}

void ResultCard::present(const GameResult& result)
{
    score_->setText(scoreFigures(result));
    score_->setAccessibleName(scoreLine(result));
    // The card itself has been read out by now, so news that comes late is told apart.
    if (isVisible() && !result.honour.isEmpty() && honour_->text().isEmpty())
        announcer_->announce(result.honour);
    if (isVisible() && result.verdict != verdict_->text())
        announcer_->announce(result.verdict);
    verdict_->setText(result.verdict);
    verdict_->setForegroundRole(result.foul ? QPalette::BrightText : QPalette::WindowText);
    verdict_->setVisible(!result.verdict.isEmpty());
    honour_->setText(result.honour + result.caveat);
    honour_->setVisible(!honour_->text().isEmpty());

    QStringList spoken{result.sentence, result.verdict, honour_->text(),
                       result.keepsScore() ? scoreLine(result) + '.' : QString()};
    QString lines;
    for (const Fact& fact : result.facts) {
        if (fact.value.isEmpty())
            continue;
        spoken << lineOf(fact, fact.value) + '.';
        const Fact escaped{fact.name.toHtmlEscaped(), fact.value.toHtmlEscaped(), fact.note.toHtmlEscaped(),
                           fact.aside};
        lines += "<p style='margin: 3px 0'>" + lineOf(escaped, "<b>" + escaped.value + "</b>") + "</p>";
    }
    facts_->setText(lines);
    spoken.removeAll(QString());
    setAccessibleDescription(spoken.join(' '));
}

void ResultCard::showRematch(Rematch rematch)
{
    dressRematchButton(*rematch_, rematch);
}

void dressRematchButton(QPushButton& button, Rematch rematch)
{
    const bool enabled =
        rematch == Rematch::Open || rematch == Rematch::Offered || rematch == Rematch::FriendGone;
    if (!enabled && button.hasFocus()) // Or Qt would pass the focus on to the next button.
        button.parentWidget()->setFocus();
    button.setEnabled(enabled);
    if (rematch == Rematch::Never)
        button.hide();
    button.setText(rematch == Rematch::Asked        ? ResultCard::tr("Waiting for your friend…")
                   : rematch == Rematch::Offered    ? ResultCard::tr("Accept the rematch")
                   : rematch == Rematch::FriendGone ? ResultCard::tr("Invite again")
                                                    : ResultCard::tr("Rematch"));
}

void ResultCard::throwConfetti()
{
    banner_->throwConfetti();
}

} // namespace gridfire::ui::result

#include "ui/shell/result/result_card.h"

#include "ui/kit/accessibility/announcer.h"
#include "ui/kit/widgets/figure.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/insignia.h"
#include "ui/opponents/scores.h"
#include "ui/shell/game_module.h"
#include "ui/shell/result/banner.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace gridfire::ui::result {
namespace {

QString scoreFigures(const GameResult& result)
{
    return QString("%1 – %2").arg(QString::number(result.score.first), QString::number(result.score.second));
}

} // namespace

QString scoreLine(const GameResult& result)
{
    return opponents::scoreBetween({result.sides.first.name, result.sides.second.name}, result.score);
}

ResultCard::ResultCard(const GameResult& result, QWidget* parent)
    : kit::Card(parent), banner_(new Banner(result)), score_(kit::makeLabel({}, kit::TextRole::Title)),
      honour_(kit::makeLabel({})), verdict_(kit::makeLabel({})), announcer_(new kit::Announcer(this))
{
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_NoMousePropagation);
    setAccessibleName(result.headline);
    verdict_->setAlignment(Qt::AlignCenter);
    verdict_->setObjectName("verdict");
    honour_->setAlignment(Qt::AlignCenter);
    if (result.caveat.isEmpty())
        honour_->setFont(kit::scaledFont(font(), 1.1, QFont::Bold));
    honour_->setForegroundRole(result.caveat.isEmpty() ? QPalette::Link : QPalette::PlaceholderText);

    auto* figures = new QHBoxLayout;
    for (std::size_t index = 0; index < result.facts.size(); ++index)
        figures->addWidget(figures_.emplace_back(new kit::Figure), 1, Qt::AlignTop);
    auto* body = new QVBoxLayout;
    body->setContentsMargins(16, 6, 16, 8);
    body->setSpacing(10);
    body->addLayout(makeScoreboard(result));
    body->addWidget(verdict_);
    body->addWidget(honour_);
    body->addLayout(figures);
    if (!result.lessons.empty())
        body->addLayout(makeLessons(result));
    body->addLayout(makeMainRow(result));
    body->addLayout(makeLinks(result));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(1, 1, 1, 1);
    column->addWidget(banner_);
    column->addLayout(body);
    present(result);
}

QLayout* ResultCard::makeScoreboard(const GameResult& result)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    for (const Seat side : kSeats) {
        QLabel* name = kit::makeLabel(result.sides[side].name, kit::TextRole::Heading);
        name->setWordWrap(true);
        name->setAlignment((side == Seat::First ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
        auto* half = new QBoxLayout(side == Seat::First ? QBoxLayout::LeftToRight : QBoxLayout::RightToLeft);
        half->setSpacing(8);
        half->addWidget(name, 1);
        half->addWidget(new opponents::Insignia(result.sides[side].insignia, 3));
        row->addLayout(half, 1);
    }
    score_->setToolTip(tr("The score of this game and the rematches before it"));
    row->insertWidget(1, score_);
    if (result.summary.scenario) {
        score_->hide();
        row->insertWidget(1, new opponents::Insignia(result.emblem, 3.6));
    }
    return row;
}

QLayout* ResultCard::makeLessons(const GameResult& result)
{
    auto* rows = new QGridLayout;
    rows->setVerticalSpacing(0);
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

QLayout* ResultCard::makeMainRow(const GameResult& result)
{
    auto* row = new QHBoxLayout;
    if (result.next) {
        QPushButton* next = kit::makeMainButton(result.next->text);
        connect(next, &QPushButton::clicked, this,
                [this, action = *result.next] { emit actionRequested(action); });
        row->addWidget(next, 1);
    }
    const QString again = result.summary.scenario ? tr("Play again") : tr("Rematch");
    rematch_ = result.next ? kit::makeButton(again) : kit::makeMainButton(again);
    rematch_->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred);
    connect(rematch_, &QPushButton::clicked, this, &ResultCard::rematchRequested);
    row->addWidget(rematch_, 1);
    if (result.suggested) {
        const opponents::Profile profile = opponents::profileOf(*result.suggested);
        //: %1 is a level of the computer, such as Admiral.
        const QString wording = result.celebrated ? tr("Next level: %1") : tr("Easier: %1");
        QPushButton* other = kit::makeButton(wording.arg(profile.name));
        other->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred);
        other->setToolTip(profile.manner);
        connect(other, &QPushButton::clicked, this,
                [this, opponent = *result.suggested] { emit opponentRequested(opponent); });
        row->addWidget(other, 1);
    }
    return row;
}

QLayout* ResultCard::makeLinks(const GameResult& result)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    const auto add = [&](const QString& text, const auto& request) {
        QPushButton* link = kit::makeLink(text);
        connect(link, &QPushButton::clicked, this, request);
        row->addWidget(link);
        return link;
    };
    const shell::GameWords words = shell::moduleOf(result.summary.kind()).words();
    add(words.review, &ResultCard::reviewRequested);
    add(words.seeBoard, &ResultCard::foldRequested)
        ->setToolTip(QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText));
    if (result.others)
        add(result.others->text, [this, action = *result.others] { emit actionRequested(action); });
    else
        add(tr("Other rules…"), &ResultCard::otherRulesRequested);
    add(tr("Start page"), &ResultCard::homeRequested);
    return row;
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
                       result.summary.scenario ? QString() : scoreLine(result) + '.'};
    for (std::size_t index = 0; index < figures_.size(); ++index) {
        const Fact& fact = result.facts.at(index);
        figures_[index]->present(fact.name, fact.value, fact.note);
        if (!fact.value.isEmpty())
            spoken << QString("%1: %2, %3.").arg(fact.name, fact.value, fact.note);
    }
    spoken.removeAll(QString());
    setAccessibleDescription(spoken.join(' '));
}

void ResultCard::showRematch(Rematch rematch)
{
    dressRematchButton(*rematch_, rematch);
}

void dressRematchButton(QPushButton& button, Rematch rematch)
{
    const bool enabled = rematch == Rematch::Open || rematch == Rematch::Offered;
    if (!enabled && button.hasFocus()) // Or Qt would pass the focus on to the next button.
        button.parentWidget()->setFocus();
    button.setEnabled(enabled);
    if (rematch == Rematch::Never)
        button.hide();
    button.setText(rematch == Rematch::Asked     ? ResultCard::tr("Waiting for your friend…")
                   : rematch == Rematch::Offered ? ResultCard::tr("Accept the rematch")
                                                 : ResultCard::tr("Rematch"));
}

void ResultCard::throwConfetti()
{
    banner_->throwConfetti();
}

bool ResultCard::focusNextPrevChild(bool next)
{
    QWidgetList stops{this};
    for (QPushButton* button : findChildren<QPushButton*>()) {
        if (button->isEnabled())
            stops << button;
    }
    const qsizetype step = next ? 1 : stops.size() - 1;
    stops[(stops.indexOf(window()->focusWidget()) + step) % stops.size()]->setFocus(
        next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace gridfire::ui::result

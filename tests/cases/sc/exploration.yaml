# Model-written from the rulebook.
- id: sc-demand-space-refused
  title: A task force between stars may stay hidden
  move: {ruleset: sc, action: demand-information, facts: {about: ships, occasion: ships-meet-between-stars, refused: true}}
  expect: {verdict: legal, cites: ["3.8.2"], says: "Ships are scouted only in star"}
- id: sc-demand-sheet-refused
  title: A record sheet may be withheld
  move: {ruleset: sc, action: demand-information, facts: {about: record-sheet, occasion: colony-conquered, refused: true}}
  expect: {verdict: legal, cites: ["3.10.2"], says: "A record sheet is private until"}
- id: sc-demand-no-contact-refused
  title: Ships may be hidden from a stranger
  move: {ruleset: sc, action: demand-information, facts: {about: ships, occasion: no-contact, refused: true}}
  expect: {verdict: legal, cites: ["3.10.3"], says: "Ships and colonies are shown only"}
- id: sc-demand-shield-asked
  title: An explorer may ask about a shield
  move: {ruleset: sc, action: demand-information, facts: {about: planet-shield, occasion: asker-stops-at-the-star}}
  expect: {verdict: legal, cites: ["3.11.6"], says: "A player with a ship at"}
- id: sc-demand-size-refused
  title: The size may be withheld from an attacker
  move: {ruleset: sc, action: demand-information, facts: {about: factories, occasion: colony-attack-announced, refused: true}}
  expect: {verdict: legal, cites: ["3.11.6"], says: "A colony's population and factories stay"}
- id: sc-demand-passing-refused
  title: A colony may hide from passing ships
  move: {ruleset: sc, action: demand-information, facts: {about: whether-there-is-a-colony, occasion: asker-passes-through-the-star, refused: true}}
  expect: {verdict: legal, cites: ["3.11.9"], says: "A ship learns nothing of a"}
- id: sc-demand-battle-asked
  title: Both sides may inspect before a battle
  move: {ruleset: sc, action: demand-information, facts: {about: ships, occasion: battle-begins}}
  expect: {verdict: legal, cites: ["4.1.3"]}
- id: sc-demand-bases-refused
  title: Bases may be withheld from an explorer
  move: {ruleset: sc, action: demand-information, facts: {about: missile-bases, occasion: asker-stops-at-the-star, refused: true}}
  expect: {verdict: legal, cites: ["4.2.3"], says: "Missile bases stay secret until an"}
- id: sc-demand-bases-asked
  title: An attacker may ask for the bases
  move: {ruleset: sc, action: demand-information, facts: {about: missile-bases, occasion: colony-attack-announced}}
  expect: {verdict: legal, cites: ["4.2.3"], says: "Once an attack is announced, the"}
- id: sc-demand-space
  title: No scouting between stars
  move: {ruleset: sc, action: demand-information, facts: {about: ships, occasion: ships-meet-between-stars}}
  expect: {verdict: illegal, cites: ["3.8.2"]}
- id: sc-demand-sheet
  title: A record sheet is private
  move: {ruleset: sc, action: demand-information, facts: {about: record-sheet, occasion: colony-conquered}}
  expect: {verdict: illegal, cites: ["3.10.2"]}
- id: sc-demand-sheet-after
  title: A record sheet is open after the game
  move: {ruleset: sc, action: demand-information, facts: {about: record-sheet, occasion: game-over}}
  expect: {verdict: legal, cites: ["3.10.2"], says: "Secrecy ends with the game"}
- id: sc-demand-destination
  title: A destination may be withheld
  move: {ruleset: sc, action: demand-information, facts: {about: destinations, refused: true}}
  expect: {verdict: legal, cites: ["3.10.3"], says: "Nobody has to reveal a destination"}
- id: sc-demand-no-contact
  title: Nothing is shown without contact
  move: {ruleset: sc, action: demand-information, facts: {about: ships, occasion: no-contact}}
  expect: {verdict: illegal, cites: ["3.10.3"]}
- id: sc-demand-shield
  title: A shield must be told
  move: {ruleset: sc, action: demand-information, facts: {about: planet-shield, occasion: asker-stops-at-the-star, refused: true}}
  expect: {verdict: illegal, cites: ["3.11.6"]}
- id: sc-demand-size
  title: An explorer is not told the size
  move: {ruleset: sc, action: demand-information, facts: {about: population, occasion: asker-stops-at-the-star}}
  expect: {verdict: illegal, cites: ["3.11.6"]}
- id: sc-demand-passing
  title: Nothing is learned in passing
  move: {ruleset: sc, action: demand-information, facts: {about: whether-there-is-a-colony, occasion: asker-passes-through-the-star}}
  expect: {verdict: illegal, cites: ["3.11.9"]}
- id: sc-demand-colony-watch
  title: A colony examines passing ships
  move: {ruleset: sc, action: demand-information, facts: {about: ships, occasion: ships-enter-or-pass-askers-colony}}
  expect: {verdict: legal, cites: ["3.11.10"], says: "A colony's owner may examine ships"}
- id: sc-demand-whisper
  title: The demand is made aloud
  move: {ruleset: sc, action: demand-information, facts: {about: ships, occasion: ships-enter-or-pass-askers-colony, in_private: true}}
  expect: {verdict: illegal, cites: ["3.10.4"]}
- id: sc-demand-battle
  title: Ships are inspected before a battle
  move: {ruleset: sc, action: demand-information, facts: {about: ships, occasion: battle-begins, refused: true}}
  expect: {verdict: illegal, cites: ["4.1.3"]}
- id: sc-demand-bases-early
  title: Bases are secret before an attack
  move: {ruleset: sc, action: demand-information, facts: {about: missile-bases, occasion: asker-stops-at-the-star}}
  expect: {verdict: illegal, cites: ["4.2.3"]}
- id: sc-demand-bases
  title: Bases are revealed to an attacker
  move: {ruleset: sc, action: demand-information, facts: {about: missile-bases, occasion: colony-attack-announced, refused: true}}
  expect: {verdict: illegal, cites: ["4.2.3"]}
- id: sc-demand-conquest
  title: A conqueror learns of the factories
  move: {ruleset: sc, action: demand-information, facts: {about: factories, occasion: colony-conquered}}
  expect: {verdict: legal, cites: ["4.4.1"], says: "A conqueror is told the colony's"}
- id: sc-explore-rolls
  title: Each 1 loses a ship
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 3, transports: 2, warships: 0, explored_before: false, rolls: [1, 1, 6], stated_losses: 2, discovers: true}}
  expect: {verdict: legal, cites: ["3.11.3", "5.2.7"], figures: {dice: 3, losses: 2, survivors: 1, population_lost: 1}, says: "Ships lost: 2, as stated"}
- id: sc-explore-dice
  title: Two ships roll two dice
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 2, warships: 0, explored_before: false, stated_dice: 2}}
  expect: {verdict: legal, cites: ["3.11.3"], says: "Dice to roll: 2, as stated"}
- id: sc-explore-one-die
  title: One die does not cover three ships
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 3, warships: 0, explored_before: false, rolls: [4]}}
  expect: {verdict: illegal, cites: ["3.11.3"]}
- id: sc-explore-no-roll
  title: The roll is owed
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 1, warships: 0, explored_before: false, stated_dice: 0}}
  expect: {verdict: illegal, cites: ["3.11.3"]}
- id: sc-explore-escort
  title: A warship protects the others
  move: {ruleset: sc, action: explore, facts: {warships: 1, stated_dice: 0, discovers: true}}
  expect: {verdict: legal, cites: ["3.11.3"], figures: {dice: 0}, says: "A warship runs no risk, and"}
- id: sc-explore-escort-unknown
  title: The escort is asked for
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 1, explored_before: false, stated_dice: 0}}
  expect: {verdict: needs-facts, cites: ["3.11.3"], asks: warships}
- id: sc-explore-again
  title: An explored star is safe
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 2, warships: 0, explored_before: true}}
  expect: {verdict: legal, cites: ["3.11.7", "3.11.2"], figures: {dice: 0}, says: "A star that you have explored"}
- id: sc-explore-all-lost
  title: A lost scout discovers nothing
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 1, warships: 0, explored_before: false, rolls: [1], discovers: true}}
  expect: {verdict: illegal, cites: ["3.11.3"]}
- id: sc-explore-passing
  title: No exploring in passing
  move: {ruleset: sc, action: explore, facts: {stops: false}}
  expect: {verdict: illegal, cites: ["3.11.9"], remedy: {stops: true}}
- id: sc-explore-early
  title: Movement comes first
  move: {ruleset: sc, action: explore, facts: {ships_still_to_move: true}}
  expect: {verdict: illegal, cites: ["3.11.1"]}
- id: sc-explore-decline
  title: Declining is left open
  move: {ruleset: sc, action: explore, facts: {declines: true}}
  expect: {verdict: undecidable, cites: ["3.11.7"]}
- id: sc-explore-decline-and-look
  title: Nobody discovers without the risk
  move: {ruleset: sc, action: explore, facts: {declines: true, discovers: true}}
  expect: {verdict: illegal, cites: ["3.11.7"]}
- id: sc-card-first
  title: The first explorer draws
  move: {ruleset: sc, action: draw-star-card, facts: {explored_by_anyone: false, star_color: red, card_color: red, card: 77}}
  expect: {verdict: legal, cites: ["3.11.4", "2.2"], figures: {planets: "sub-terran 40, mineral-rich barren 20"}}
- id: sc-card-color
  title: The card matches the star
  move: {ruleset: sc, action: draw-star-card, facts: {star_color: red, card_color: yellow}}
  expect: {verdict: illegal, cites: ["3.11.4"]}
- id: sc-card-color-by-name
  title: A star's name suggests its color
  move: {ruleset: sc, action: draw-star-card, facts: {explored_by_anyone: false, star: Wezen, card_color: orange}}
  expect: {verdict: undecidable, cites: ["2.1"], asks: star_color}
- id: sc-card-second
  title: A star has one card
  move: {ruleset: sc, action: draw-star-card, facts: {explored_by_anyone: true}}
  expect: {verdict: illegal, cites: ["3.11.5"], remedy: {taking: borrow-and-return}}
- id: sc-card-borrow
  title: A later explorer borrows the card
  move: {ruleset: sc, action: draw-star-card, facts: {explored_by_anyone: true, taking: borrow-and-return}}
  expect: {verdict: legal, cites: ["3.11.5"], says: "A later explorer is lent the"}
- id: sc-card-nobody-holds
  title: Nobody holds an unexplored star's card
  move: {ruleset: sc, action: draw-star-card, facts: {explored_by_anyone: false, taking: borrow-and-return}}
  expect: {verdict: illegal, cites: ["3.11.4"]}
- id: sc-card-lost
  title: A lost ship draws no card
  move: {ruleset: sc, action: draw-star-card, facts: {ship_survives: false}}
  expect: {verdict: illegal, cites: ["3.11.3"]}
- id: sc-exploration-roll-unknown
  title: A lone scout's discovery waits for its die
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 1, warships: 0, explored_before: false, discovers: true}}
  expect: {verdict: needs-facts, cites: ["3.11.3"], asks: rolls}
- id: sc-exploration-dice-only
  title: The right number of dice discovers nothing until they have fallen
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 2, warships: 0, explored_before: false, stated_dice: 2, discovers: true}}
  expect: {verdict: needs-facts, cites: ["3.11.3"], asks: rolls}
- id: sc-exploration-no-ship
  title: Nobody explores without a ship
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 0, warships: 0}}
  expect: {verdict: illegal, cites: ["3.11.2"], says: "at least 1 of your ships"}
- id: sc-exploration-warship-alone
  title: A warship explores by itself
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 0, warships: 1}}
  expect: {verdict: legal, cites: ["3.11.3"], figures: {dice: 0}}
- id: sc-explore-private-tournament
  title: A tournament may roll for the risk in private
  move: {ruleset: sc, action: explore, with: [tournament], facts: {unarmed_ships: 1, warships: 0, explored_before: false, in_private: true}}
  expect: {verdict: legal, cites: ["3.10.5"]}
- id: sc-explore-private
  title: The ordinary game does not say who watches the roll
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 1, warships: 0, explored_before: false, in_private: true}}
  expect: {verdict: undecidable, cites: ["3.10.5"]}
- id: sc-explore-passing-no-roll
  title: A scout that flies on rolls nothing
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 1, warships: 0, explored_before: false, stops: false, stated_dice: 0}}
  expect: {verdict: legal, cites: ["3.11.9"], figures: {dice: 0}}
- id: sc-explore-passing-learns-nothing
  title: Passing a star and learning nothing is no offense
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 1, warships: 0, explored_before: false, stops: false, discovers: false}}
  expect: {verdict: legal, cites: ["3.11.9"]}
- id: sc-explore-passing-discovers
  title: A scout that flies on discovers nothing
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 1, warships: 0, stops: false, stated_dice: 0, discovers: true}}
  expect: {verdict: illegal, cites: ["3.11.9"]}
- id: sc-explore-passing-escorted
  title: An escort does not explore in passing either
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 1, warships: 1, stops: false, stated_dice: 0}}
  expect: {verdict: illegal, cites: ["3.11.9"]}
- id: sc-card-first-explorer
  title: The first explorer draws
  move: {ruleset: sc, action: draw-star-card, facts: {explored_by_anyone: false}}
  expect: {verdict: legal, cites: ["3.11.4"], says: The first explorer of a star draws}
# The key's model-labelled disputes, as moves.
- id: sc-018
  title: Declining to explore is left open
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 5, transports: 5, warships: 0, explored_before: false, declines: true}}
  expect: {verdict: undecidable, cites: ["3.11.7"]}
- id: sc-019
  title: A colony examines a passing task force
  move: {ruleset: sc, action: demand-information, facts: {about: ships, occasion: ships-enter-or-pass-askers-colony}}
  expect: {verdict: legal, cites: ["3.11.10"]}
# Model-written disputes, set down from the rulebook before they were ruled on.
- id: sc-r1-16
  title: A rival's visit makes no star safe
  move:
    ruleset: sc
    action: explore
    facts: {unarmed_ships: 5, transports: 3, warships: 0, explored_before: false, stated_dice: 0, discovers: true}
  expect: {verdict: illegal, cites: ["3.11.3"], figures: {dice: 5}}
- id: sc-r1-17
  title: A shield cannot be hidden from an explorer
  move:
    ruleset: sc
    action: demand-information
    facts: {about: planet-shield, occasion: asker-stops-at-the-star, refused: true}
  expect: {verdict: illegal, cites: ["3.11.6"]}
- id: sc-r1-18
  title: A colony inspects passing ships
  move:
    ruleset: sc
    action: demand-information
    facts: {about: ships, occasion: ships-enter-or-pass-askers-colony}
  expect: {verdict: legal, cites: ["3.11.10"]}
- id: sc-r2-13
  title: Two ones cost two ships, whoever else has been there
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 5, transports: 3, warships: 0, explored_before: false, rolls: [1, 4, 1, 6, 2], stated_losses: 1, discovers: true}}
  expect: {verdict: illegal, cites: [3.11.3], figures: {losses: 2}}
- id: sc-r2-14
  title: A second explorer draws no new card
  move: {ruleset: sc, action: draw-star-card, facts: {explored_by_anyone: true, taking: draw-a-new-card}}
  expect: {verdict: illegal, cites: [3.11.5]}
- id: sc-r2-16
  title: A colony sees a passing task force
  move: {ruleset: sc, action: demand-information, facts: {about: ships, occasion: ships-enter-or-pass-askers-colony}}
  expect: {verdict: legal, cites: [3.11.10]}
- id: sc-r3-20
  title: A returning scout is told of a shield
  move:
    ruleset: sc
    action: demand-information
    facts: {about: planet-shield, occasion: asker-stops-at-the-star}
  expect: {verdict: legal, cites: [3.11.6]}
- id: sc-r3-21
  title: Passing a star earns no card
  move:
    ruleset: sc
    action: draw-star-card
    facts: {explored_by_anyone: false, star_color: orange, stops: false, ships_still_to_move: false}
  expect: {verdict: illegal, cites: [3.11.9]}
- id: sc-r3-22
  title: One corvette protects five unarmed ships
  move:
    ruleset: sc
    action: explore
    facts: {unarmed_ships: 5, transports: 3, warships: 1, explored_before: false, stated_dice: 0, discovers: true}
  expect: {verdict: legal, cites: [3.11.3], figures: {dice: 0}}
- id: sc-r3-23
  title: Declining to explore is left open
  move:
    ruleset: sc
    action: explore
    facts: {unarmed_ships: 1, warships: 0, explored_before: false, declines: true}
  expect: {verdict: undecidable, cites: [3.11.7]}
# Model-written cases of rulings that were once wrong, and their relatives.
- id: sc-discover-before-rolling
  title: A lone scout must survive its die to discover
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 1, warships: 0, explored_before: false, discovers: true, stated_dice: 1}}
  expect: {verdict: needs-facts, cites: [3.11.3]}
- id: sc-card-number-and-color
  title: A card's number suggests its pile
  move: {ruleset: sc, action: draw-star-card, facts: {explored_by_anyone: false, star_color: red, card: 3}}
  expect: {verdict: undecidable, cites: ["2.2"]}
- id: sc-quiet-refusal
  title: Only a demand to see ships must be aloud
  move: {ruleset: sc, action: demand-information, facts: {about: factories, occasion: ships-enter-or-pass-askers-colony, in_private: true, refused: true}}
  expect: {verdict: legal, cites: ["3.10.3"]}
- id: sc-more-lost-than-came
  title: Two ships cannot lose three
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 2, stated_losses: 3}}
  expect: {verdict: illegal, cites: ["3.11.3"]}
- id: sc-lost-scout-discovers
  title: A scout that is said to be lost discovers nothing
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 1, warships: 0, explored_before: false, stated_losses: 1, discovers: true}}
  expect: {verdict: illegal, cites: ["3.11.3"]}
- id: sc-decline-in-passing
  title: A ship that flies on need not explore
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 1, warships: 0, explored_before: false, stops: false, declines: true}}
  expect: {verdict: legal, cites: ["3.11.9"]}
- id: sc-no-dice-to-hide
  title: With no dice there is no roll to hide
  move: {ruleset: sc, action: explore, facts: {unarmed_ships: 2, warships: 1, explored_before: false, in_private: true}}
  expect: {verdict: legal, cites: ["3.11.3"]}
- id: sc-card-withheld-from-lost-scout
  title: A lost explorer is not owed the card
  move: {ruleset: sc, action: draw-star-card, facts: {explored_by_anyone: true, taking: holder-refuses-to-show-it, ship_survives: false}}
  expect: {verdict: legal, cites: ["3.11.3"]}
- id: sc-card-withheld-in-passing
  title: A passing ship is not owed the card
  move: {ruleset: sc, action: draw-star-card, facts: {explored_by_anyone: true, taking: holder-refuses-to-show-it, stops: false}}
  expect: {verdict: legal, cites: ["3.11.9"]}

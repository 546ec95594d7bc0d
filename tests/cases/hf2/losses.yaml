# Model-written moves for: decommission, big-cube-swap, event.

- id: hf2-048
  title: White may not give up a human
  move: {ruleset: hf2, action: decommission, facts: {card: colonist, in_leo: false, felony_privilege: false}}
  expect: {verdict: illegal, cites: ['20.6']}
- id: hf2-decommission-card-goes-to-hand
  title: A card goes to the hand
  move: {ruleset: hf2, action: decommission, facts: {card: refinery, moment: during-movement, stated_destination: hand}}
  expect: {verdict: legal, cites: ['16.2']}
- id: hf2-decommission-promoted-freighter-stays
  title: A promoted freighter stays
  move: {ruleset: hf2, action: decommission, facts: {card: freighter, promoted: true}}
  expect: {verdict: illegal, cites: ['18.7']}
- id: hf2-decommission-unpromoted-freighter-goes
  title: An unpromoted freighter goes
  move: {ruleset: hf2, action: decommission, facts: {card: freighter}}
  expect: {verdict: legal, cites: ['18.7'], says: An unpromoted freighter goes to}
- id: hf2-decommission-bernal-stays
  title: A Bernal stays
  move: {ruleset: hf2, action: decommission, facts: {card: bernal}}
  expect: {verdict: illegal, cites: ['19.2']}
- id: hf2-decommission-human-goes-under-deck
  title: A human goes under the deck
  move: {ruleset: hf2, action: decommission, facts: {card: colonist, in_leo: true, stated_destination: hand}}
  expect: {verdict: illegal, cites: ['20.6']}
- id: hf2-decommission-murder-needs-privilege
  title: Murder needs the privilege
  move: {ruleset: hf2, action: decommission, facts: {card: colonist, in_leo: false, felony_privilege: false}}
  expect: {verdict: illegal, cites: ['20.6']}
- id: hf2-decommission-who-may-murder-in-base
  title: Who may murder is in the base game
  move: {ruleset: hf2, action: decommission, facts: {card: crew, in_leo: false}}
  expect: {verdict: undecidable, cites: ['20.6']}
- id: hf2-decommission-robot-no-murder
  title: A robot is no murder
  move: {ruleset: hf2, action: decommission, facts: {emancipator: nobody, card: robot-colonist, stated_felony: false, stated_destination: hand}}
  expect: {verdict: legal, cites: ['20.6']}
- id: hf2-decommission-crew-without-colonists
  title: Without colonists a crew's loss is left to the base game
  move: {ruleset: hf2, action: decommission, without: [colonist], facts: {card: crew, in_leo: false}}
  expect: {verdict: undecidable, cites: ['14.7']}
- id: hf2-permissions-retired-in-leo
  title: A colonist retires in LEO
  move: {ruleset: hf2, action: decommission, facts: {card: colonist, in_leo: true}}
  expect: {verdict: legal, cites: ["20.6"], says: It is no felony}
- id: hf2-permissions-robot-scrapped
  title: A robot is scrapped far from home
  move: {ruleset: hf2, action: decommission, facts: {card: robot-colonist, in_leo: false, emancipator: nobody}}
  expect: {verdict: legal, cites: ["20.6"], says: An unemancipated robot}
- id: hf2-r1-20
  title: A promoted Freighter Card stays in play
  move:
    ruleset: hf2
    action: decommission
    facts: {card: freighter, promoted: true, voluntary: true}
  expect: {verdict: illegal, cites: ["18.7|18.6|18.0"]}
- id: hf2-r2-22
  title: Scrapping an emancipated robot is a felony
  move:
    ruleset: hf2
    action: decommission
    facts: {card: robot-colonist, emancipator: opponent, voluntary: true, in_leo: false, founds_colony: false, felony_privilege: false}
  expect: {verdict: illegal, cites: ['20.6']}
- id: hf2-r3-24
  title: Red's felony on Ceres turns on the base game
  move: {ruleset: hf2, action: decommission, facts: {card: colonist, voluntary: true, in_leo: false, founds_colony: false}}
  expect: {verdict: undecidable, cites: ["20.6|14.7"]}
- id: hf2-decommission-colonist-goes-into-vats
  title: A colonist goes into the vats
  move: {ruleset: hf2, action: decommission, with: [interstellar], facts: {card: colonist, stated_destination: hand}}
  expect: {verdict: legal, cites: [24.4D]}
- id: hf2-decommission-crew-is-killed-between-stars
  title: A crew is killed between the stars
  move: {ruleset: hf2, action: decommission, with: [interstellar], facts: {card: crew, stated_destination: hand}}
  expect: {verdict: illegal, cites: [24.2A]}
- id: hf2-047
  title: The surviving cube becomes the big one
  move: {ruleset: hf2, action: big-cube-swap, facts: {freighter_promoted: true, big_cube_lost: true, small_cubes: 1, factory_moved: false, takes_an_operation: false}}
  expect: {verdict: legal, cites: [18.7A]}
- id: hf2-big-cube-swap-surviving-cube-becomes-big-one
  title: The surviving cube becomes the big one
  move: {ruleset: hf2, action: big-cube-swap, facts: {freighter_promoted: true, small_cubes: 1}}
  expect: {verdict: legal, cites: [18.7A], says: A promoted freighter's big cube}
- id: hf2-big-cube-swap-not-cube-that-has-moved
  title: Not a cube that has moved
  move: {ruleset: hf2, action: big-cube-swap, facts: {freighter_promoted: true, factory_moved: true}}
  expect: {verdict: illegal, cites: [18.7A]}
- id: hf2-big-cube-swap-with-none-it-restarts-in
  title: With none it restarts in LEO
  move: {ruleset: hf2, action: big-cube-swap, facts: {freighter_promoted: true, small_cubes: 0, restarts_in_leo: true}}
  expect: {verdict: legal, cites: [18.7A], says: A promoted freighter's big cube}
- id: hf2-big-cube-swap-with-one-it-does-not
  title: With one it does not
  move: {ruleset: hf2, action: big-cube-swap, facts: {freighter_promoted: true, restarts_in_leo: true}}
  expect: {verdict: illegal, cites: [18.7A]}
- id: hf2-big-cube-swap-swapping-at-will-open
  title: Swapping at will is open
  move: {ruleset: hf2, action: big-cube-swap, facts: {freighter_promoted: true, big_cube_lost: false}}
  expect: {verdict: undecidable, cites: [18.7A]}
- id: hf2-r2-23
  title: The big cube cannot replace a cube that has moved
  move:
    ruleset: hf2
    action: big-cube-swap
    facts: {freighter_promoted: true, big_cube_lost: true, small_cubes: 2, factory_moved: true}
  expect: {verdict: illegal, cites: [18.7A]}
- id: hf2-event-which-roll-gives-which-event
  title: Which roll gives which event is on the end page
  move: {ruleset: hf2, action: event, facts: {event: glitch, table_disputed: true}}
  expect: {verdict: undecidable, cites: [14.3B]}
- id: hf2-045
  title: An unfree robot stops no glitch
  move: {ruleset: hf2, action: event, facts: {emancipator: nobody, event: glitch, stack: rocket, company: [robot-colonist], masses: [4, 2, 1], stated_affected: false}}
  expect: {verdict: illegal, cites: [14.3B]}
- id: hf2-r1-05
  title: An unemancipated robot stops no glitch
  move:
    ruleset: hf2
    action: event
    facts: {event: glitch, stack: rocket, company: [robot-colonist], masses: [3, 2], emancipator: nobody,
      stated_affected: false}
  expect: {verdict: illegal, cites: ["14.3B|18.2"]}
- id: hf2-event-glitch-takes-heaviest-card
  title: A glitch takes the heaviest card
  move: {ruleset: hf2, action: event, facts: {event: glitch, masses: [1, 3, 2], stated_lost_mass: 2}}
  expect: {verdict: illegal, cites: [14.3B], figures: {lost_mass: 3}}
- id: hf2-event-crew-stops-glitch
  title: A crew stops a glitch
  move: {ruleset: hf2, action: event, facts: {event: glitch, company: [crew], stated_affected: false}}
  expect: {verdict: legal, cites: [14.3B, '20.2']}
- id: hf2-event-robot-does-not
  title: A robot does not
  move: {ruleset: hf2, action: event, facts: {event: glitch, company: [robot-colonist], emancipator: nobody, stated_affected: false}}
  expect: {verdict: illegal, cites: [14.3B]}
- id: hf2-event-emancipated-robot-does
  title: An emancipated robot does
  move: {ruleset: hf2, action: event, facts: {event: glitch, company: [robot-colonist], emancipator: opponent, stated_affected: false}}
  expect: {verdict: legal, cites: ['16.3']}
- id: hf2-event-cube-stops-glitch
  title: A cube stops a glitch
  move: {ruleset: hf2, action: event, facts: {event: glitch, company: [cube], stated_affected: false}}
  expect: {verdict: legal, cites: ['18.2']}
- id: hf2-event-outpost-safe-while-there-rocket
  title: An outpost is safe while there is a rocket
  move: {ruleset: hf2, action: event, facts: {event: glitch, stack: outpost, has_rocket: true, stated_affected: true}}
  expect: {verdict: illegal, cites: [14.3B]}
- id: hf2-event-outpost-hit-with-no-rocket
  title: An outpost is hit with no rocket
  move: {ruleset: hf2, action: event, facts: {event: glitch, stack: outpost, has_rocket: false, stated_affected: true}}
  expect: {verdict: legal, cites: [14.3B], says: Events strike unsheltered cards; a}
- id: hf2-event-no-event-harms-bernal-card
  title: No event harms a Bernal Card
  move: {ruleset: hf2, action: event, facts: {event: pad-explosion, card: bernal, stated_affected: true}}
  expect: {verdict: illegal, cites: ['19.2']}
- id: hf2-event-promoted-bernal-shelters
  title: A promoted Bernal shelters
  move: {ruleset: hf2, action: event, facts: {event: solar-flare, company: [promoted-bernal], stated_affected: false}}
  expect: {verdict: legal, cites: ['19.2']}
- id: hf2-event-own-radiator-exposed
  title: Its own radiator is exposed
  move: {ruleset: hf2, action: event, facts: {event: solar-flare, company: [promoted-bernal], card: radiator, stated_affected: false}}
  expect: {verdict: illegal, cites: ['19.2']}
- id: hf2-event-flares-effect-in-base-game
  title: A flare's effect is in the base game
  move: {ruleset: hf2, action: event, facts: {event: solar-flare}}
  expect: {verdict: undecidable, cites: [14.3B]}
- id: hf2-event-first-player-chooses-first
  title: The first player chooses first
  move: {ruleset: hf2, action: event, facts: {event: pad-explosion, in_turn_order: false}}
  expect: {verdict: illegal, cites: [14.3A]}
- id: hf2-event-extropy-spares-no-deck
  title: Extropy spares no deck
  move: {ruleset: hf2, action: event, facts: {event: extropy, deck_skipped: true}}
  expect: {verdict: illegal, cites: [14.3B]}
- id: hf2-event-event-calls-election
  title: The event calls an election
  move: {ruleset: hf2, action: event, facts: {event: election}}
  expect: {verdict: legal, cites: [14.3B], says: The event starts an election}
- id: hf2-turns-choices-clockwise
  title: The first player chooses first in a pad explosion
  move: {ruleset: hf2, action: event, facts: {event: pad-explosion, in_turn_order: true}}
  expect: {verdict: legal, cites: [14.3A]}
- id: hf2-turns-choices-and-damage
  title: What the explosion takes is still for the base game
  move: {ruleset: hf2, action: event, facts: {event: pad-explosion, in_turn_order: true, stated_affected: true}}
  expect: {verdict: undecidable, cites: [14.3B]}
- id: hf2-glitch-takes-colonist
  title: A glitch takes a human colonist from its own stack
  move: {ruleset: hf2, action: event, facts: {event: glitch, stack: rocket, card: colonist, stated_affected: true}}
  expect: {verdict: illegal, cites: [14.3B, '20.2']}
- id: hf2-event-no-flare-takes-promoted-freighter-card
  title: No flare takes a promoted Freighter Card
  move: {ruleset: hf2, action: event, facts: {event: solar-flare, stack: freighter, card: freighter, promoted: true, stated_affected: true}}
  expect: {verdict: illegal, cites: ['18.7']}
- id: hf2-event-crew-guards-its-own-stack-from
  title: A crew guards its own stack from a glitch
  move: {ruleset: hf2, action: event, facts: {event: glitch, card: crew, company: [], stated_affected: true}}
  expect: {verdict: illegal, cites: [14.3B]}
- id: hf2-event-no-colonist-stops-glitch-without-module
  title: No colonist stops a glitch without the module
  move: {ruleset: hf2, action: event, without: [colonist], facts: {event: glitch, company: [human-colonist], stated_affected: false}}
  expect: {verdict: illegal, cites: [14.2B]}
- id: hf2-a-flare-need-not-take-the-heaviest-card
  title: A flare need not take the heaviest card
  move: {ruleset: hf2, action: event, facts: {event: solar-flare, masses: [2, 5], stated_lost_mass: 2}}
  expect: {verdict: undecidable, cites: [14.3B]}
- id: hf2-a-card-keeps-its-side-in-the-vats
  title: A card keeps its side in the vats
  move: {ruleset: hf2, action: decommission, with: [interstellar], facts: {card: colonist, promoted: true, keeps_promotion: true, in_starship: true}}
  expect: {verdict: legal, cites: ['20.6']}
- id: hf2-a-starships-bernal-can-go-to-the-vats
  title: A starship's Bernal can go to the vats
  move: {ruleset: hf2, action: decommission, with: [interstellar], facts: {card: bernal, voluntary: false, in_starship: true}}
  expect: {verdict: legal, cites: ['20.6']}
- id: hf2-a-starship-can-lose-its-promoted-freighter
  title: A starship can lose its promoted freighter
  move: {ruleset: hf2, action: decommission, with: [interstellar], facts: {card: freighter, promoted: true, voluntary: false, in_starship: true}}
  expect: {verdict: legal, cites: ['20.6']}
- id: hf2-without-interstellar-there-are-no-vats
  title: Without Interstellar there are no vats
  move: {ruleset: hf2, action: decommission, facts: {card: colonist, in_starship: true, in_leo: false, felony_privilege: false}}
  expect: {verdict: illegal, cites: ['20.6']}

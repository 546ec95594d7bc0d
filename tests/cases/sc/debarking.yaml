# Model-written from the rulebook.
- id: sc-debark-new
  title: A new colony
  move: {ruleset: sc, action: debark, facts: {occupant: nobody, planet: sub-terran, transports: 10, capacity: 10, stated_population: 10, stated_factories: 0}}
  expect: {verdict: legal, cites: ["5.1.7"], figures: {population: 10, excess: 0}, says: "Population after the turn: 10, as stated"}
- id: sc-debark-overfull
  title: People beyond capacity are lost
  move: {ruleset: sc, action: debark, facts: {occupant: your-colony, population: 38, transports: 3, capacity: 40}}
  expect: {verdict: legal, cites: ["5.1.7"], figures: {population: 40, excess: 1}, says: 1 million are lost}
- id: sc-debark-overfull-kept
  title: They cannot be kept
  move: {ruleset: sc, action: debark, facts: {occupant: your-colony, population: 38, transports: 5, capacity: 40, stated_population: 43}}
  expect: {verdict: illegal, cites: ["5.1.7"]}
- id: sc-debark-enemy
  title: Not onto an enemy colony
  move: {ruleset: sc, action: debark, facts: {occupant: enemy-colony}}
  expect: {verdict: illegal, cites: ["5.1.1"]}
- id: sc-debark-early
  title: Attacks come first
  move: {ruleset: sc, action: debark, facts: {attacks_left: true}}
  expect: {verdict: illegal, cites: ["5.1.1"]}
- id: sc-debark-afar
  title: Only in the star's hex
  move: {ruleset: sc, action: debark, facts: {same_hex: false}}
  expect: {verdict: illegal, cites: ["5.1.2", "3.11.8"]}
- id: sc-debark-barren
  title: A barren planet needs C.E.T.
  move: {ruleset: sc, action: debark, facts: {planet: barren}}
  expect: {verdict: illegal, cites: ["5.1.3"]}
- id: sc-debark-barren-old
  title: Old transports cannot land there
  move: {ruleset: sc, action: debark, facts: {planet: barren, cet: true, built_before_cet: true}}
  expect: {verdict: illegal, cites: ["5.1.3"]}
- id: sc-debark-barren-new
  title: New transports can
  move: {ruleset: sc, action: debark, facts: {occupant: nobody, planet: barren, cet: true, built_before_cet: false}}
  expect: {verdict: legal, cites: ["5.1.3"], says: "With C.E.T., transports built since may"}
- id: sc-debark-barren-age
  title: The transports' age is asked for
  move: {ruleset: sc, action: debark, facts: {occupant: nobody, planet: barren, cet: true}}
  expect: {verdict: needs-facts, cites: ["5.1.3"], asks: built_before_cet}
- id: sc-debark-many
  title: Colonies are unlimited
  move: {ruleset: sc, action: debark, facts: {occupant: nobody, colonies_owned: 30}}
  expect: {verdict: legal, cites: ["5.1.5"], says: "A player may have any number"}
- id: sc-debark-join
  title: Colonists join a colony
  move: {ruleset: sc, action: debark, facts: {occupant: your-colony}}
  expect: {verdict: legal, cites: ["5.1.1"], says: "Colonists may found a colony on"}
- id: sc-debark-second
  title: One colony a planet
  move: {ruleset: sc, action: debark, facts: {occupant: your-colony, separate_colony: true}}
  expect: {verdict: illegal, cites: ["5.1.6"]}
- id: sc-debark-half
  title: A million cannot be divided
  move: {ruleset: sc, action: debark, facts: {transports: 1, stated_landed: 1/2}}
  expect: {verdict: illegal, cites: ["5.2.1"]}
- id: sc-debark-reuse
  title: A transport is used once
  move: {ruleset: sc, action: debark, facts: {occupant: nobody, keeps_transports: true}}
  expect: {verdict: illegal, cites: ["5.2.2"], remedy: {keeps_transports: false}}
- id: sc-debark-stay
  title: Transports may stay loaded
  move: {ruleset: sc, action: debark, facts: {transports: 0}}
  expect: {verdict: legal, cites: ["5.2.6"], says: "Transports never have to unload"}
- id: sc-debark-return
  title: Emigrants do not come home
  move: {ruleset: sc, action: debark, facts: {came_from_here: true}}
  expect: {verdict: illegal, cites: ["6.4.7"]}
- id: sc-debark-mix
  title: Your people do not join a conquest
  move: {ruleset: sc, action: debark, facts: {occupant: colony-you-conquered}}
  expect: {verdict: illegal, cites: ["4.4.3"]}
- id: sc-debark-mix-back
  title: Conquered people do not join yours
  move: {ruleset: sc, action: debark, facts: {occupant: your-colony, conquered_people: true}}
  expect: {verdict: illegal, cites: ["4.4.3"]}
- id: sc-debark-mix-colors
  title: Two conquered colors do not mix
  move: {ruleset: sc, action: debark, facts: {occupant: colony-you-conquered, conquered_people: true, same_color: false}}
  expect: {verdict: illegal, cites: ["4.4.3"]}
- id: sc-debark-resettle
  title: Conquered people settle an empty planet
  move: {ruleset: sc, action: debark, facts: {occupant: nobody, conquered_people: true}}
  expect: {verdict: legal, cites: ["4.4.3"], says: stay conquered}
- id: sc-debark-unguarded
  title: Unguarded conquered transports revert
  move: {ruleset: sc, action: debark, facts: {conquered_people: true, escorted: false}}
  expect: {verdict: illegal, cites: ["4.4.6"]}
- id: sc-debark-abandoned
  title: An abandoned planet is free
  move: {ruleset: sc, action: debark, facts: {occupant: nobody-since-a-colony-was-emptied}}
  expect: {verdict: legal, cites: ["4.4.8"], says: Anyone may}
- id: sc-debark-abandoned-factories
  title: Its factories are gone
  move: {ruleset: sc, action: debark, facts: {occupant: nobody-since-a-colony-was-emptied, stated_factories: 1}}
  expect: {verdict: illegal, cites: ["4.4.8"]}
- id: sc-debark-starting-fleet-cet
  title: C.E.T. from the bonus may or may not serve the starting fleet
  move: {ruleset: sc, action: debark, facts: {occupant: nobody, planet: barren, starting_fleet_cet: true}}
  expect: {verdict: undecidable, cites: ["5.1.3"]}
- id: sc-debark-cites-the-hex
  title: A plain landing cites the clause that lets a transport unload
  move: {ruleset: sc, action: debark, facts: {occupant: nobody}}
  expect: {verdict: legal, cites: ["5.1.1", "5.1.2"]}
# The key's model-labelled disputes, as moves.
- id: sc-036
  title: Old transports cannot land on a barren planet
  move: {ruleset: sc, action: debark, facts: {occupant: nobody, planet: barren, capacity: 10, transports: 5, cet: true, built_before_cet: true}}
  expect: {verdict: illegal, cites: ["5.1.3"]}
# Model-written disputes, set down from the rulebook before they were ruled on.
- id: sc-r1-31
  title: Transports built with the technology land on a barren planet
  move:
    ruleset: sc
    action: debark
    facts: {occupant: nobody, planet: barren, capacity: 10, transports: 4, cet: true, built_before_cet: false}
  expect: {verdict: legal, cites: ["5.1.3"]}
- id: sc-r1-32
  title: Conquered peoples of two colors do not mix
  move:
    ruleset: sc
    action: debark
    facts: {occupant: colony-you-conquered, conquered_people: true, same_color: false, escorted: true, transports: 2}
  expect: {verdict: illegal, cites: ["4.4.3"]}
- id: sc-r1-36
  title: A barren landing turns on the age of the transports
  move:
    ruleset: sc
    action: debark
    facts: {occupant: nobody, planet: barren, capacity: 20, transports: 3, cet: true}
  expect: {verdict: needs-facts, cites: ["5.1.3"]}
- id: sc-r2-35
  title: Overfilling a barren planet from new transports
  move: {ruleset: sc, action: debark, facts: {occupant: nobody, planet: barren, capacity: 10, transports: 12, cet: true, built_before_cet: false, stated_population: 10}}
  expect: {verdict: legal, cites: [5.1.3, 5.1.7], figures: {excess: 2}}
- id: sc-r2-36
  title: Two conquered peoples do not mix
  move: {ruleset: sc, action: debark, facts: {occupant: colony-you-conquered, conquered_people: true, same_color: false, escorted: true}}
  expect: {verdict: illegal, cites: [4.4.3]}
- id: sc-r2-39
  title: Joining a barren colony from transports of unknown age
  move: {ruleset: sc, action: debark, facts: {occupant: your-colony, planet: barren, population: 4, capacity: 20, transports: 5, cet: true}}
  expect: {verdict: needs-facts, cites: [5.1.3]}
- id: sc-r3-36
  title: Landing on a barren planet turns on the transports' age
  move:
    ruleset: sc
    action: debark
    facts: {occupant: nobody, planet: barren, transports: 6, capacity: 10, cet: true, attacks_left: false}
  expect: {verdict: needs-facts, cites: [5.1.3]}
- id: sc-r3-37
  title: Emigrants do not go home
  move:
    ruleset: sc
    action: debark
    facts: {occupant: your-colony, planet: terran, transports: 4, population: 30, capacity: 60, came_from_here: true,
      attacks_left: false}
  expect: {verdict: illegal, cites: [6.4.7]}
# Model-written cases of rulings that were once wrong, and their relatives.
- id: sc-debark-captured
  title: Your captured colony is the conqueror's
  move: {ruleset: sc, action: debark, facts: {occupant: your-colony-held-by-a-conqueror}}
  expect: {verdict: illegal, cites: ["5.1.1"]}
- id: sc-debark-old-transports-planet
  title: Speaking of C.E.T. raises the planet's type
  move: {ruleset: sc, action: debark, facts: {occupant: nobody, built_before_cet: true}}
  expect: {verdict: needs-facts, cites: ["5.1.3"], asks: planet}
- id: sc-debark-cet-listed
  title: C.E.T. follows from the technologies
  move: {ruleset: sc, action: debark, facts: {occupant: nobody, planet: barren, built_before_cet: false, technologies: [controlled-environment-technology]}}
  expect: {verdict: legal, cites: ["5.1.3"]}
- id: sc-debark-landed-unsaid
  title: Five million landed are not taken for one transport
  move: {ruleset: sc, action: debark, facts: {occupant: nobody, stated_landed: 5}}
  expect: {verdict: needs-facts, cites: ["5.2.1"], asks: transports}
- id: sc-new-transports-no-cet
  title: New transports do not stand in for a missing technology
  move: {ruleset: sc, action: debark, facts: {occupant: nobody, planet: barren, technologies: [], built_before_cet: false}}
  expect: {verdict: illegal, cites: ["5.1.3"]}

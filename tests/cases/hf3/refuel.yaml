# Model-written cases from the book.
- id: hf3-refuel-taking-less-than-most
  title: Taking less than the most
  move: {ruleset: hf3, action: refuel, facts: {method: factory, site: {factory: you}, stated_fuel: 5}}
  expect: {verdict: legal, cites: [I8.1], says: This refuel makes up to 8}
- id: hf3-refuel-whose-factory-asked
  title: Whose factory is asked
  move: {ruleset: hf3, action: refuel, facts: {method: factory}}
  expect: {verdict: needs-facts, cites: [I8.1], asks: site.factory}
- id: hf3-refuel-alchemists-with-card-unread
  title: The Alchemists with the card unread
  move: {ruleset: hf3, action: refuel, facts: {method: factory, site: {factory: you}, gypsy_alchemists: true, stated_fuel: 16}}
  expect: {verdict: undecidable, cites: [Q2.11.10]}
- id: hf3-refuel-alchemists-as-read-from-card
  title: The Alchemists as read from the card
  move: {ruleset: hf3, action: refuel, facts: {method: factory, site: {factory: you}, gypsy_alchemists: true, alchemists_extra: 2}}
  expect: {verdict: legal, cites: [Q2.11.10], figures: {fuel: 10}, says: This refuel makes up to 10}
- id: hf3-refuel-factory-makes-8-water
  title: A factory makes 8 water
  move: {ruleset: hf3, action: refuel, facts: {method: factory, stated_fuel: 8, stored_as: fuel-strip, site: {factory: you}}}
  expect: {verdict: legal, cites: [I8.1, I8.1.1], figures: {fuel: 8}, says: A factory's fuel may go to}
- id: hf3-refuel-factory-makes-20-dirt-with
  title: A factory makes 20 dirt with nobody there
  move: {ruleset: hf3, action: refuel, facts: {method: factory, grade: dirt, stack: none, site: {factory: you}}}
  expect: {verdict: legal, cites: [I8.1.2], figures: {fuel: 20}, says: A factory needs no spacecraft there}
- id: hf3-refuel-factory-makes-1-isotope
  title: A factory makes 1 isotope
  move: {ruleset: hf3, action: refuel, facts: {method: factory, grade: isotope, stated_fuel: 2, site: {factory: you}}}
  expect: {verdict: illegal, cites: [I8.1], figures: {fuel: 1}}
- id: hf3-refuel-no-factory-there
  title: No factory there
  move: {ruleset: hf3, action: refuel, facts: {method: factory, site: {factory: nobody}}}
  expect: {verdict: illegal, cites: [I8.1]}
- id: hf3-refuel-distant-rocket-not-filled
  title: A distant rocket is not filled
  move: {ruleset: hf3, action: refuel, facts: {method: factory, on_site: false, stored_as: fuel-strip}}
  expect: {verdict: illegal, cites: [I8.1.1]}
- id: hf3-refuel-with-owner-consent
  title: With the owner's consent
  move: {ruleset: hf3, action: refuel, facts: {method: factory, site: {factory: opponent}, permission: true}}
  expect: {verdict: legal, cites: [I8.1.3, D9], says: An opponent's factory may be used}
- id: hf3-refuel-without-consent-in-peacetime
  title: Without consent in peacetime
  move: {ruleset: hf3, action: refuel, facts: {method: factory, site: {factory: opponent}, permission: false}}
  expect: {verdict: illegal, cites: [I8.1.3, B6], remedy: {permission: true}}
- id: hf3-refuel-hijack-in-anarchy
  title: A hijack in Anarchy
  move: {ruleset: hf3, action: refuel, facts: {method: factory, site: {factory: opponent}, permission: false, politics: anarchy, human_present: true}}
  expect: {verdict: legal, cites: [I8.1.3, B6], says: Using an opponent's factory without consent}
- id: hf3-refuel-hijack-with-no-human
  title: A hijack with no human
  move: {ruleset: hf3, action: refuel, facts: {method: factory, site: {factory: opponent}, permission: false, politics: war, human_present: false}}
  expect: {verdict: illegal, cites: [B6.1]}
- id: hf3-refuel-hijack-that-human-stops
  title: A hijack that a human stops
  move: {ruleset: hf3, action: refuel, facts: {method: factory, site: {factory: opponent}, permission: false, politics: war, opposing_human: true}}
  expect: {verdict: illegal, cites: [B6.2]}
- id: hf3-refuel-fuel-appears-at-bernal
  title: Fuel appears at the Bernal
  move: {ruleset: hf3, action: refuel, facts: {method: factory, stored_as: adjacent-bernal, between: lander-burn, site: {factory: you}}}
  expect: {verdict: legal, cites: [I8.1.4], says: A Dirtside's fuel may appear at}
- id: hf3-refuel-radiation-parts-bernal-from-site
  title: Radiation parts the Bernal from the site
  move: {ruleset: hf3, action: refuel, facts: {method: factory, stored_as: adjacent-bernal, between: radiation-hazard, site: {factory: you}}}
  expect: {verdict: illegal, cites: [B4, B1]}
- id: hf3-refuel-bernal-beside-comet
  title: A Bernal beside a comet
  move: {ruleset: hf3, action: refuel, facts: {method: factory, stored_as: adjacent-bernal, synodic_comet: true, site: {factory: you}}}
  expect: {verdict: illegal, cites: [B4, L1.1.1]}
- id: hf3-refuel-no-dirtside-without-bernals
  title: No Dirtside without Bernals
  move: {ruleset: hf3, action: refuel, without: [bernal], facts: {method: factory, stored_as: adjacent-bernal, site: {factory: you}}}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-refuel-lent-factory-no-dirtside
  title: A lent factory is no Dirtside
  move: {ruleset: hf3, action: refuel, facts: {method: factory, stored_as: adjacent-bernal, site: {factory: opponent}, permission: true}}
  expect: {verdict: illegal, cites: [I8.1.4]}
- id: hf3-refuel-isotope-at-three-dirtsides
  title: Isotope at three Dirtsides
  move: {ruleset: hf3, action: refuel, facts: {method: factory, grade: isotope, matching_dirtsides: 2, site: {factory: you}}}
  expect: {verdict: legal, cites: [I8.1.4], figures: {fuel: 3}}
- id: hf3-refuel-water-at-two-dirtsides
  title: Water at two Dirtsides
  move: {ruleset: hf3, action: refuel, facts: {method: factory, matching_dirtsides: 1, site: {factory: you}}}
  expect: {verdict: illegal, cites: [I8.1.4]}
- id: hf3-refuel-full-rocket-leaves-rest
  title: A full rocket leaves the rest
  move: {ruleset: hf3, action: refuel, facts: {method: factory, wet_mass: 27, site: {factory: you}}}
  expect: {verdict: legal, cites: [I8, E2.1], figures: {overflow: 3}}
- id: hf3-refuel-isru-2-at-three-drops
  title: ISRU 2 at three drops
  move: {ruleset: hf3, action: refuel, facts: {method: isru, isru: 2, site: {hydration: 3, factory: opponent}}}
  expect: {verdict: legal, cites: [I8.2.1, I8.2], figures: {fuel: 2}, says: An ISRU Refuel needs no claim}
- id: hf3-refuel-isru-3-at-two-drops
  title: ISRU 3 at two drops
  move: {ruleset: hf3, action: refuel, facts: {method: isru, isru: 3, site: {hydration: 2}}}
  expect: {verdict: illegal, cites: [I8.2.1]}
- id: hf3-refuel-isru-at-busted-site
  title: ISRU at a busted site
  move: {ruleset: hf3, action: refuel, facts: {method: isru, isru: 1, site: {hydration: 1, busted: true}}}
  expect: {verdict: legal, cites: [I8.2.4, I9.1], figures: {fuel: 1}, says: A busted site still serves for}
- id: hf3-refuel-isru-needs-hydration
  title: ISRU needs the hydration
  move: {ruleset: hf3, action: refuel, facts: {method: isru, isru: 2}}
  expect: {verdict: needs-facts, cites: [I8.2.1], asks: site.hydration}
- id: hf3-refuel-dirt-needs-no-water
  title: Dirt needs no water
  move: {ruleset: hf3, action: refuel, facts: {method: isru, grade: dirt, isru: 4, site: {hydration: 0}}}
  expect: {verdict: legal, cites: [I8.2.2], figures: {fuel: 10}, says: ISRU makes 10 dirt instead}
- id: hf3-refuel-dirt-thruster-needs-no-isru
  title: A dirt thruster needs no ISRU
  move: {ruleset: hf3, action: refuel, facts: {method: isru, grade: dirt, isru_card: none, dirt_thruster: true}}
  expect: {verdict: legal, cites: [I8.2.2], says: An operational dirt thruster makes dirt}
- id: hf3-refuel-dirt-thruster-makes-no-water
  title: A dirt thruster makes no water
  move: {ruleset: hf3, action: refuel, facts: {method: isru, isru_card: none, dirt_thruster: true}}
  expect: {verdict: illegal, cites: [I8.2]}
- id: hf3-refuel-uncooled-robonaut
  title: An uncooled robonaut
  move: {ruleset: hf3, action: refuel, facts: {method: isru, missing_support: cooling}}
  expect: {verdict: illegal, cites: [I8.2, B17, K4]}
- id: hf3-refuel-outpost-cannot-isru
  title: An Outpost cannot ISRU
  move: {ruleset: hf3, action: refuel, facts: {method: isru, stack: outpost}}
  expect: {verdict: illegal, cites: [I8.2.3]}
- id: hf3-refuel-isru-fuel-does-not-start
  title: ISRU fuel does not start an Outpost
  move: {ruleset: hf3, action: refuel, facts: {method: isru, stored_as: outpost}}
  expect: {verdict: illegal, cites: [I8]}
- id: hf3-refuel-freighter-has-no-fuel-strip
  title: A Freighter has no fuel strip
  move: {ruleset: hf3, action: refuel, facts: {stack: freighter, stored_as: fuel-strip}}
  expect: {verdict: illegal, cites: [I8, E]}
- id: hf3-refuel-crew-isru-from-afar
  title: The Crew's ISRU from afar
  move: {ruleset: hf3, action: refuel, facts: {method: isru, isru_card: other-crew-or-colonist, performer_elsewhere: true}}
  expect: {verdict: illegal, cites: [I1.4.1]}
- id: hf3-refuel-scoop-refinery-wets-aerostat
  title: The scoop refinery wets an aerostat
  move: {ruleset: hf3, action: refuel, facts: {method: isru, isru: 2, site: {hydration: 0, scooped_aerostat: true}}}
  expect: {verdict: legal, cites: [Q2.5.1], figures: {fuel: 1}, says: An aerostat on or next to}
- id: hf3-refuel-lowered-rating-stops-at-0
  title: A lowered rating stops at 0
  move: {ruleset: hf3, action: refuel, facts: {method: isru, isru: 1, isru_reduction: 2, site: {hydration: 2}, rating_lowered: true}}
  expect: {verdict: legal, cites: [Q2.5.5, Q2.4.2, B21], figures: {fuel: 3}, says: 1 + hydration 2 - ISRU}
- id: hf3-refuel-destroyed-site
  title: A destroyed site
  move: {ruleset: hf3, action: refuel, facts: {site: {destroyed: true}}}
  expect: {verdict: illegal, cites: [P1.5.2]}
- id: hf3-refuel-scooping-makes-8
  title: Scooping makes 8
  move: {ruleset: hf3, action: refuel, facts: {method: scoop}}
  expect: {verdict: legal, cites: [I8.3], figures: {fuel: 8}, says: "This refuel makes up to 8 fuel"}
- id: hf3-refuel-scooping-near-earth
  title: Scooping near Earth
  move: {ruleset: hf3, action: refuel, facts: {method: scoop, near_earth: true}}
  expect: {verdict: illegal, cites: [I8.3]}
- id: hf3-refuel-scooping-and-moving
  title: Scooping and moving
  move: {ruleset: hf3, action: refuel, facts: {method: scoop, moves_this_turn: true}}
  expect: {verdict: illegal, cites: [I8.3]}
- id: hf3-refuel-scooping-dirt
  title: Scooping dirt
  move: {ruleset: hf3, action: refuel, facts: {method: scoop, grade: dirt}}
  expect: {verdict: illegal, cites: [I8.3]}
- id: hf3-refuel-scooping-off-hazard
  title: Scooping off the hazard
  move: {ruleset: hf3, action: refuel, facts: {method: scoop, on_aerobrake_hazard: false}}
  expect: {verdict: illegal, cites: [I8.3]}
- id: hf3-refuel-no-isotope-without-gw-thrusters
  title: No isotope without GW Thrusters
  move: {ruleset: hf3, action: refuel, without: [gw-thruster], facts: {grade: isotope}}
  expect: {verdict: illegal, cites: [R5]}
- id: hf3-refuel-isotope-has-site-letter
  title: Isotope has the site's letter
  move: {ruleset: hf3, action: refuel, facts: {grade: isotope, isotope_type: C, site: {spectral_type: D}}}
  expect: {verdict: illegal, cites: [E5.3]}
- id: hf3-refuel-isotope-must-suit-gw-thruster
  title: Isotope must suit the GW Thruster
  move: {ruleset: hf3, action: refuel, facts: {grade: isotope, gw_thruster_type: C, site: {spectral_type: D}}}
  expect: {verdict: illegal, cites: [E5.3.1]}
- id: hf3-refuel-bernal-module-off
  title: No Bernal refuels without its module
  move: {ruleset: hf3, action: refuel, without: [bernal], facts: {method: factory, stack: bernal,
    site: {factory: you}}}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-022
  title: Dirt with no ISRU card
  move: {ruleset: hf3, action: refuel, facts: {method: isru, grade: dirt, player: red, wet_mass: 6, site: {hydration: 0, factory: nobody}, isru_card: none, dirt_thruster: true, performer: crew-in-hand, crew_specialties: [engineering], stated_fuel: 10}}
  expect: {verdict: legal, cites: [I8.2.2], figures: {fuel: 10}}
- id: hf3-023
  title: A hijacked refuel in Anarchy
  move: {ruleset: hf3, action: refuel, facts: {method: factory, politics: anarchy, player: red, wet_mass: 7, site: {factory: opponent}, human_present: true, opposing_human: false, permission: false, crew_specialties: [engineering], stated_fuel: 8, stored_as: fuel-strip}}
  expect: {verdict: legal, cites: [I8.1.3, "B6|B19.2"], figures: {fuel: 8}}
- id: hf3-025
  title: Scooping on arrival
  move: {ruleset: hf3, action: refuel, facts: {method: scoop, player: green, moves_this_turn: true, stated_fuel: 8}}
  expect: {verdict: illegal, cites: [I8.3]}
- id: hf3-r1-08
  title: Two matching Dirtsides make two tanks of isotope
  move:
    ruleset: hf3
    action: refuel
    facts: {player: green, method: factory, grade: isotope, stated_fuel: 2, site: {spectral_type: S,
      factory: you}, stored_as: adjacent-bernal, matching_dirtsides: 1, gw_thruster_type: S, wet_mass: 14}
  expect: {verdict: legal, cites: [I8.1.4], figures: {fuel: 2}}
- id: hf3-r1-26
  title: A Colonist in LEO cannot work the Crew's ISRU
  move:
    ruleset: hf3
    action: refuel
    facts: {player: green, method: isru, isru: 4, isru_card: other-crew-or-colonist, site: {hydration: 4},
      performer: colonist, colonist_specialties: [engineering], performer_elsewhere: true, wt: 3,
      stated_surcharge: 1, stated_fuel: 1}
  expect: {verdict: illegal, cites: [I1.4.1]}
- id: hf3-r1-29
  title: No isotope without GW Thrusters
  move:
    ruleset: hf3
    action: refuel
    without: [gw-thruster]
    facts: {player: red, method: factory, grade: isotope, stated_fuel: 1, site: {spectral_type: V,
      factory: you}, wet_mass: 4}
  expect: {verdict: illegal, cites: [R5]}
- id: hf3-r2-01
  title: A busted site still gives ISRU fuel
  move:
    ruleset: hf3
    action: refuel
    facts: {method: isru, player: orange, politics: capitalism, site: {hydration: 4, busted: true, factory: nobody}, isru: 2, isru_card: robonaut, performer: crew, performer_elsewhere: true, grade: water, stated_fuel: 3}
  expect: {verdict: legal, cites: [I8.2.4, I8.2.1], figures: {fuel: 3}}
- id: hf3-r3-17
  title: No scooping on the turn of arrival
  move:
    ruleset: hf3
    action: refuel
    facts: {method: scoop, moves_this_turn: true, scoop_card: true, stack: rocket}
  expect: {verdict: illegal, cites: [I8.3]}
- id: hf3-r3-18
  title: A dirt thruster digs on a dry site
  move:
    ruleset: hf3
    action: refuel
    facts: {method: isru, grade: dirt, dirt_thruster: true, isru_card: none, site: {hydration: 0}}
  expect: {verdict: legal, cites: [I8.2.2], figures: {fuel: 10}}
- id: hf3-isotope-wrong-letter-unasked
  title: Isotope is made with no word about the GW Thruster in play
  move: {ruleset: hf3, action: refuel, facts: {method: factory, grade: isotope, site: {factory: you, spectral_type: M}}}
  expect: {verdict: needs-facts, cites: [E5.3.1]}
- id: hf3-refuel-into-basic-freighter
  title: FFTs are made aboard a Freighter that may hold only one card
  move: {ruleset: hf3, action: refuel, without: [freighter], facts: {method: factory, site: {factory: you}, stack: freighter, stored_as: ffts-aboard}}
  expect: {verdict: illegal, cites: [R2.2]}
- id: hf3-refuel-ffts-past-dry-limit
  title: Twenty dirt FFTs go aboard a rocket of dry mass 10
  move: {ruleset: hf3, action: refuel, facts: {method: factory, grade: dirt, site: {factory: you}, stored_as: ffts-aboard, dry_mass: 10}}
  expect: {verdict: illegal, cites: [E1.1]}
- id: hf3-refuel-fraction
  title: A wet mass may be fractional
  move: {ruleset: hf3, action: refuel, facts: {method: factory, site: {factory: you}, wet_mass: 8 1/2}}
  expect: {verdict: legal, cites: [I8.1], figures: {overflow: 0}}
- id: hf3-refuel-fraction-overflow
  title: A fraction takes the room of a whole tank
  move: {ruleset: hf3, action: refuel, facts: {method: factory, site: {factory: you}, wet_mass: 24 1/2}}
  expect: {verdict: legal, cites: [I8.1], figures: {overflow: 1}}
- id: hf3-refuel-load-limit
  title: FFTs count against a Freighter's load limit
  move: {ruleset: hf3, action: refuel, facts: {method: factory, site: {factory: you}, stack: freighter, stored_as: ffts-aboard, load_limit: 4}}
  expect: {verdict: illegal, cites: [G1.1.2]}
- id: hf3-refuel-isru-basic-freighter
  title: A cardless Freighter takes no ISRU fuel
  move: {ruleset: hf3, action: refuel, without: [freighter], facts: {method: isru, isru: 1, site: {hydration: 3}, stack: freighter}}
  expect: {verdict: illegal, cites: [R2.2]}
- id: hf3-refuel-named-site
  title: A site's name suggests its letter
  move: {ruleset: hf3, action: refuel, facts: {method: factory, grade: isotope, gw_thruster_type: S, site: {name: Ariadne, factory: you}}}
  expect: {verdict: undecidable, cites: [B21], asks: site.spectral_type}
- id: hf3-refuel-bernal-hijacks
  title: A Bernal on the site is the human for a hijack
  move: {ruleset: hf3, action: refuel, facts: {method: factory, stack: bernal, politics: anarchy, permission: false, site: {factory: opponent}}}
  expect: {verdict: legal, cites: [I8.1.3], assumes: [human_present]}
- id: hf3-a-dirtside-fills-the-tanks-of-a-bernal-in-orbit
  title: A Dirtside fills the tanks of a Bernal in orbit
  move: {ruleset: hf3, action: refuel, facts: {method: factory, site: {factory: you}, stack: bernal, on_site: false, between: nothing, stored_as: fuel-strip}}
  expect: {verdict: legal, cites: [I8.1.4]}
- id: hf3-a-distant-bernal-is-not-refueled
  title: A distant Bernal is not refueled
  move: {ruleset: hf3, action: refuel, facts: {method: factory, site: {factory: you}, stack: bernal, on_site: false, between: other-space}}
  expect: {verdict: illegal, cites: [B4]}
- id: hf3-a-radiation-hazard-parts-the-bernal-from-the-factory
  title: A radiation hazard parts the Bernal from the factory
  move: {ruleset: hf3, action: refuel, facts: {method: factory, site: {factory: you}, stack: bernal, between: radiation-hazard}}
  expect: {verdict: illegal, cites: [B4]}
- id: hf3-a-lent-factory-sends-no-fuel-up
  title: A lent factory sends no fuel up
  move: {ruleset: hf3, action: refuel, facts: {method: factory, site: {factory: opponent}, permission: true, stack: bernal, on_site: false}}
  expect: {verdict: illegal, cites: [I8.1.4]}
- id: hf3-a-named-comet-is-no-dirtside-from-orbit
  title: A named comet is no Dirtside from orbit
  move: {ruleset: hf3, action: refuel, facts: {method: factory, site: {factory: you, name: Hermes A}, stored_as: adjacent-bernal}}
  expect: {verdict: illegal, cites: [L1.1.1]}
- id: hf3-a-bernal-beside-the-site-cannot-use-isru
  title: A Bernal beside the site cannot use ISRU
  move: {ruleset: hf3, action: refuel, facts: {method: isru, isru: 1, site: {hydration: 3}, stack: bernal, between: nothing}}
  expect: {verdict: illegal, cites: [I8.2.3]}

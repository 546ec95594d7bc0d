- id: hf2-prospect-bernals-raygun-reaches-next-door
  title: A Bernal's raygun reaches next door
  move: {ruleset: hf2, action: prospect, facts: {tool: raygun, position: adjacent}}
  expect: {verdict: legal, cites: ['19.3'], says: A raygun in a Bernal}
- id: hf2-prospect-bernal-alone-cannot-prospect
  title: A Bernal alone cannot prospect
  move: {ruleset: hf2, action: prospect, facts: {tool: none}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-prospect-unit-on-site-gives-isru
  title: The unit on the site gives the ISRU
  move: {ruleset: hf2, action: prospect, facts: {position: on-site, isru: 3, stated_isru: 1}}
  expect: {verdict: illegal, cites: [20.3A, 20.3C], figures: {isru: 3}}
- id: hf2-prospect-afterburner-cools-if-it-was
  title: An afterburner cools if it was fired
  move: {ruleset: hf2, action: prospect, facts: {tool: missile, position: on-site, afterburner_cooling: true, afterburned: true}}
  expect: {verdict: legal, cites: ['14.7']}
- id: hf2-prospect-unfired-afterburner-does-not
  title: An unfired afterburner does not
  move: {ruleset: hf2, action: prospect, facts: {tool: missile, afterburner_cooling: true, afterburned: false}}
  expect: {verdict: illegal, cites: ['14.7']}
- id: hf2-prospect-roll-in-base-game
  title: The roll is in the base game
  move: {ruleset: hf2, action: prospect, facts: {position: on-site, site.roll: 3}}
  expect: {verdict: undecidable, cites: ['16.0']}
- id: hf2-prospect-eurekas-faces-are-not-given
  title: Eureka's faces are not given
  move: {ruleset: hf2, action: prospect, facts: {position: on-site, eureka_roll: 2}}
  expect: {verdict: undecidable, cites: [14.5B]}
- id: hf2-industrialize-luna-closed-to-four
  title: Luna is closed to four
  move: {ruleset: hf2, action: industrialize, facts: {performer: crew, site.luna: true, players: 4}}
  expect: {verdict: illegal, cites: [14.5D]}
- id: hf2-industrialize-luna-open-to-five
  title: Luna is open to five
  move: {ruleset: hf2, action: industrialize, facts: {performer: crew, site.luna: true, players: 5, factories: 1}}
  expect: {verdict: legal, cites: [14.5D], figures: {track: 8}}
- id: hf2-industrialize-factory-needs-claim
  title: A factory needs a claim
  move: {ruleset: hf2, action: industrialize, facts: {performer: crew, claim: nobody}}
  expect: {verdict: illegal, cites: ['14.5']}
- id: hf2-industrialize-robot-replaces-robonaut
  title: A robot replaces the robonaut
  move: {ruleset: hf2, action: industrialize, facts: {performer: crew, worker: robot-colonist}}
  expect: {verdict: legal, cites: ['20.6'], says: A robot colonist may be}
- id: hf2-industrialize-colonists-reactor-support
  title: A colonist's reactor is a support
  move: {ruleset: hf2, action: industrialize, facts: {performer: crew, colonist_reactor: true}}
  expect: {verdict: legal, cites: [20.3F], says: A colonist's on-board reactor may}
- id: hf2-industrialize-first-s-factory-earns-s
  title: The first S factory earns an S freighter
  move: {ruleset: hf2, action: industrialize, facts: {performer: crew, freighter_drawn: S, site.spectral_type: S, first_of_type: true}}
  expect: {verdict: legal, cites: ['18.2']}
- id: hf2-industrialize-freighter-must-match
  title: The freighter must match
  move: {ruleset: hf2, action: industrialize, facts: {performer: crew, freighter_drawn: M, site.spectral_type: S}}
  expect: {verdict: illegal, cites: ['18.2']}
- id: hf2-industrialize-io-earns-hiiper
  title: Io earns the HIIPER
  move: {ruleset: hf2, action: industrialize, facts: {performer: crew, freighter_drawn: hiiper, site.push_site: true, first_of_type: true}}
  expect: {verdict: legal, cites: ['18.2']}
- id: hf2-industrialize-missing-refinery-in-base-game
  title: A missing refinery is in the base game
  move: {ruleset: hf2, action: industrialize, facts: {performer: crew, refinery: false}}
  expect: {verdict: undecidable, cites: ['14.5']}
- id: hf2-seize-lunar-factory-faction-in-power-seizes
  title: The faction in power seizes
  move: {ruleset: hf2, action: seize-lunar-factory, facts: {in_power: you}}
  expect: {verdict: legal, cites: [14.5D]}
- id: hf2-seize-lunar-factory-claim-holder-reclaims
  title: The claim holder reclaims
  move: {ruleset: hf2, action: seize-lunar-factory, facts: {in_power: nobody, claim: you}}
  expect: {verdict: legal, cites: [14.5D]}
- id: hf2-seize-lunar-factory-not-while-another-in-power
  title: Not while another is in power
  move: {ruleset: hf2, action: seize-lunar-factory, facts: {in_power: opponent, claim: you}}
  expect: {verdict: illegal, cites: [14.5D]}
- id: hf2-seize-lunar-factory-claim-stays
  title: The claim stays
  move: {ruleset: hf2, action: seize-lunar-factory, facts: {in_power: you, swaps_claim: true}}
  expect: {verdict: illegal, cites: [14.5D]}
- id: hf2-claim-jump-human-defends
  title: A human defends
  move: {ruleset: hf2, action: claim-jump, facts: {opposing_human: true}}
  expect: {verdict: illegal, cites: ['14.7', '20.2']}
- id: hf2-claim-jump-felony-needs-human
  title: A felony needs a human
  move: {ruleset: hf2, action: claim-jump, facts: {human_present: false}}
  expect: {verdict: illegal, cites: ['14.7']}
- id: hf2-claim-jump-who-may-in-base-game
  title: Who may is in the base game
  move: {ruleset: hf2, action: claim-jump, facts: {opposing_human: false}}
  expect: {verdict: undecidable, cites: ['14.7']}
- id: hf2-claim-jump-felon-may
  title: A felon may
  move: {ruleset: hf2, action: claim-jump, facts: {opposing_human: false, felony_privilege: true}}
  expect: {verdict: legal, cites: ['14.7']}
- id: hf2-et-produce-any-v-card-built-on
  title: Any V card is built on Mercury
  move: {ruleset: hf2, action: et-produce, facts: {card: refinery, spectral_type: V, site.spectral_type: V}}
  expect: {verdict: legal, cites: ['14.6'], says: A factory builds any hand}
- id: hf2-et-produce-d-not-wild
  title: D is not wild
  move: {ruleset: hf2, action: et-produce, facts: {card: refinery, spectral_type: S, site.spectral_type: D}}
  expect: {verdict: illegal, cites: ['14.6', 14.2D]}
- id: hf2-et-produce-one-card-operation
  title: One card an operation
  move: {ruleset: hf2, action: et-produce, facts: {card: refinery, cards_made: 2}}
  expect: {verdict: illegal, cites: ['14.6']}
- id: hf2-et-produce-freighter-starts-stack
  title: A freighter starts its stack
  move: {ruleset: hf2, action: et-produce, facts: {card: freighter}}
  expect: {verdict: legal, cites: [18.3A, 18.3B, 18.3C], says: Your big cube goes on}
- id: hf2-et-produce-freighter-needs-letter
  title: A freighter needs its letter
  move: {ruleset: hf2, action: et-produce, facts: {card: freighter, same_letter: false}}
  expect: {verdict: illegal, cites: [18.3B, '18.0']}
- id: hf2-et-produce-one-freighter-at-time
  title: One freighter at a time
  move: {ruleset: hf2, action: et-produce, facts: {card: freighter, freighter_in_play: true}}
  expect: {verdict: illegal, cites: ['18.2']}
- id: hf2-et-produce-one-gw-thruster-at-time
  title: One GW thruster at a time
  move: {ruleset: hf2, action: et-produce, facts: {card: gw-thruster, gw_thruster_in_play: true}}
  expect: {verdict: illegal, cites: ['21.1']}
- id: hf2-et-produce-humans-are-not-built
  title: Humans are not built
  move: {ruleset: hf2, action: et-produce, facts: {card: colonist}}
  expect: {verdict: illegal, cites: ['20.2']}
- id: hf2-et-produce-hiiper-built-on-io
  title: The HIIPER is built on Io
  move: {ruleset: hf2, action: et-produce, facts: {card: freighter, beam_rider: true, same_letter: false, plant: mercury-venus-or-io}}
  expect: {verdict: legal, cites: [18.3B]}
- id: hf2-et-produce-hiiper-built-at-greens-bernal
  title: The HIIPER is built at Green's Bernal
  move: {ruleset: hf2, action: et-produce, facts: {card: freighter, beam_rider: true, plant: bernal, player: green, bernal_promoted: true}}
  expect: {verdict: legal, cites: [18.3B], says: Your big cube goes on}
- id: hf2-et-produce-hiiper-built-nowhere-else
  title: The HIIPER is built nowhere else
  move: {ruleset: hf2, action: et-produce, facts: {card: freighter, beam_rider: true}}
  expect: {verdict: illegal, cites: [18.3B]}
- id: hf2-et-produce-product-needs-stack
  title: A product needs a stack
  move: {ruleset: hf2, action: et-produce, facts: {card: refinery, stack_there: false}}
  expect: {verdict: illegal, cites: ['14.7']}
- id: hf2-et-produce-dirtside-sends-it-up
  title: A dirtside sends it up
  move: {ruleset: hf2, action: et-produce, facts: {card: refinery, delivered_to: bernal, is_dirtside: true}}
  expect: {verdict: legal, cites: [19.4A], says: A dirtside's product may appear}
- id: hf2-et-produce-another-factory-does-not
  title: Another factory does not
  move: {ruleset: hf2, action: et-produce, facts: {card: refinery, delivered_to: bernal, is_dirtside: false}}
  expect: {verdict: illegal, cites: [19.4A]}
- id: hf2-et-produce-no-free-freighter-with-module
  title: No free freighter with the module
  move: {ruleset: hf2, action: et-produce, facts: {card: refinery, free_freighter: true}}
  expect: {verdict: illegal, cites: ['18.2']}
- id: hf2-et-produce-free-freighter-without-it
  title: A free freighter without it
  move: {ruleset: hf2, action: et-produce, without: [freighter], facts: {card: refinery, free_freighter: true}}
  expect: {verdict: legal, cites: ['18.2'], says: 'Without the Freighter Module, one'}
- id: hf2-et-produce-foreign-factory-in-base-game
  title: A foreign factory is in the base game
  move: {ruleset: hf2, action: et-produce, facts: {card: refinery, factory: opponent}}
  expect: {verdict: undecidable, cites: ['14.6']}
- id: hf2-build-mobile-factory-cube-needs-no-claim
  title: A cube needs no claim
  move: {ruleset: hf2, action: build-mobile-factory, facts: {freighter_promoted: true}}
  expect: {verdict: legal, cites: [18.6A], says: An ET Production makes a}
- id: hf2-build-mobile-factory-cube-needs-promoted-freighter
  title: A cube needs a promoted freighter
  move: {ruleset: hf2, action: build-mobile-factory, facts: {freighter_promoted: false}}
  expect: {verdict: illegal, cites: [18.6A]}
- id: hf2-digital-swap-s-robonaut-becomes-s-refinery
  title: An S robonaut becomes an S refinery
  move: {ruleset: hf2, action: digital-swap, facts: {mass_paid: 2, product.mass: 2, freighter_type: S, spent_types: [S], product.spectral_type: S}}
  expect: {verdict: legal, cites: ['16.1'], figures: {mass_lost: 0}}
- id: hf2-digital-swap-mass-cannot-grow
  title: Mass cannot grow
  move: {ruleset: hf2, action: digital-swap, facts: {mass_paid: 2, product.mass: 3}}
  expect: {verdict: illegal, cites: ['16.1']}
- id: hf2-digital-swap-new-letter-must-match
  title: The new letter must match
  move: {ruleset: hf2, action: digital-swap, facts: {mass_paid: 2, product.mass: 2, freighter_type: S, product.spectral_type: M}}
  expect: {verdict: illegal, cites: ['16.1']}
- id: hf2-digital-swap-old-letter-must-match
  title: The old letter must match
  move: {ruleset: hf2, action: digital-swap, facts: {mass_paid: 2, product.mass: 2, freighter_type: S, spent_types: [S, C]}}
  expect: {verdict: illegal, cites: ['16.1']}
- id: hf2-digital-swap-small-cube-needs-promotion
  title: A small cube needs promotion
  move: {ruleset: hf2, action: digital-swap, facts: {mass_paid: 2, product.mass: 2, cube: small-cube, freighter_promoted: false}}
  expect: {verdict: illegal, cites: ['16.1']}
- id: hf2-digital-swap-promoted-small-cube-prints
  title: A promoted small cube prints
  move: {ruleset: hf2, action: digital-swap, facts: {mass_paid: 2, product.mass: 2, cube: small-cube, freighter_promoted: true}}
  expect: {verdict: legal, cites: ['16.1']}
- id: hf2-digital-swap-emancipated-robot-not-swapped
  title: An emancipated robot is not swapped
  move: {ruleset: hf2, action: digital-swap, facts: {mass_paid: 2, product.mass: 2, spent: [robot-colonist], emancipator: you}}
  expect: {verdict: illegal, cites: ['16.3']}
- id: hf2-digital-swap-no-swaps-without-module
  title: No swaps without the module
  move: {ruleset: hf2, action: digital-swap, without: [freighter], facts: {mass_paid: 2, product.mass: 2}}
  expect: {verdict: illegal, cites: ['16.1']}
- id: hf2-promote-colonist-promoted-on-hiiaka
  title: A colonist is promoted on Hi'iaka
  move: {ruleset: hf2, action: promote, facts: {card: colonist, lab.kind: factory, lab.science: tno-science}}
  expect: {verdict: legal, cites: ['20.5', '16.2'], says: A colonist is promoted at}
- id: hf2-promote-freighter-promoted-at-bernal-lab
  title: A freighter is promoted at a Bernal Lab
  move: {ruleset: hf2, action: promote, facts: {card: freighter, lab.kind: bernal, lab.science: science, lab.promoted: true}}
  expect: {verdict: legal, cites: ['18.6'], says: A freighter is promoted at}
- id: hf2-promote-gw-thruster-promoted-at-lab
  title: A GW thruster is promoted at a Lab
  move: {ruleset: hf2, action: promote, facts: {card: gw-thruster, lab.kind: undisputed-lab}}
  expect: {verdict: legal, cites: ['21.4'], says: A GW thruster becomes a}
- id: hf2-promote-inner-science-factory-no-lab
  title: An inner science factory is no Lab
  move: {ruleset: hf2, action: promote, facts: {card: colonist, lab.kind: factory, lab.science: science}}
  expect: {verdict: illegal, cites: [14.5B, '16.2']}
- id: hf2-promote-huya-example-has-no-factory
  title: The Huya example has no factory
  move: {ruleset: hf2, action: promote, facts: {card: colonist, lab.kind: claim, lab.science: tno-science}}
  expect: {verdict: undecidable, cites: ['16.2']}
- id: hf2-promote-crew-not-promoted
  title: A crew is not promoted
  move: {ruleset: hf2, action: promote, facts: {card: crew}}
  expect: {verdict: illegal, cites: ['20.5']}
- id: hf2-promote-defended-lab-needs-consent
  title: A defended Lab needs consent
  move: {ruleset: hf2, action: promote, facts: {card: colonist, lab.kind: undisputed-lab, lab.owner: opponent, permission: false, opposing_human: true}}
  expect: {verdict: illegal, cites: ['16.2'], remedy: {permission: true}}
- id: hf2-promote-undefended-lab-open-to-felon
  title: An undefended Lab is open to a felon
  move: {ruleset: hf2, action: promote, facts: {card: colonist, lab.kind: undisputed-lab, lab.owner: opponent, permission: false, opposing_human: false, felony_privilege: true}}
  expect: {verdict: legal, cites: ['16.2'], says: A colonist is promoted at}
- id: hf2-promote-bernal-needs-only-generator
  title: A Bernal needs only a generator
  move: {ruleset: hf2, action: promote, facts: {card: bernal, player: white, working_generator: true}}
  expect: {verdict: legal, cites: ['19.5'], says: A powered Bernal in its}
- id: hf2-promote-orange-needs-reactor
  title: Orange needs a reactor
  move: {ruleset: hf2, action: promote, facts: {card: bernal, player: orange, working_generator: true}}
  expect: {verdict: illegal, cites: ['19.5']}
- id: hf2-promote-bernal-adrift-not-promoted
  title: A Bernal adrift is not promoted
  move: {ruleset: hf2, action: promote, facts: {card: bernal, bernal_at_home: false, has_dirtside: false}}
  expect: {verdict: illegal, cites: ['19.5']}
- id: hf2-keep-bernal-promoted-solar-works-at-mars
  title: Solar works at Mars
  move: {ruleset: hf2, action: keep-bernal-promoted, facts: {player: white, working_generator: true, solar_powered: true, zone: mars}}
  expect: {verdict: legal, cites: ['19.5'], says: A Bernal stays promoted wherever}
- id: hf2-keep-bernal-promoted-solar-fails-at-ceres
  title: Solar fails at Ceres
  move: {ruleset: hf2, action: keep-bernal-promoted, facts: {player: white, working_generator: true, solar_powered: true, zone: ceres}}
  expect: {verdict: illegal, cites: ['19.5']}
- id: hf2-keep-bernal-promoted-push-reaches-saturn
  title: A push reaches Saturn
  move: {ruleset: hf2, action: keep-bernal-promoted, facts: {player: white, working_generator: true, solar_powered: true, zone: saturn, push_factory: true}}
  expect: {verdict: legal, cites: [14.5C], says: A Bernal stays promoted wherever}
- id: hf2-keep-bernal-promoted-push-does-not-reach-uranus
  title: A push does not reach Uranus
  move: {ruleset: hf2, action: keep-bernal-promoted, facts: {player: white, working_generator: true, solar_powered: true, zone: uranus, push_factory: true}}
  expect: {verdict: illegal, cites: ['19.5']}
- id: hf2-factories-perk-names-no-performer
  title: The free freighter does not turn on who industrialized
  move: {ruleset: hf2, action: industrialize, facts: {site.spectral_type: C, first_of_type: true, freighter_drawn: C}}
  expect: {verdict: legal, cites: ["18.2"], says: The first factory of a type earns}
- id: hf2-factories-hiiper-at-the-ersatz
  title: Green's Ersatz-Bernal builds the HIIPER
  move: {ruleset: hf2, action: et-produce, facts: {player: green, card: freighter, beam_rider: true, plant: bernal, bernal_at_home: false, ersatz_bernal: true}}
  expect: {verdict: legal, cites: [18.3B]}
- id: hf2-factories-hiiper-not-first
  title: The book does not say whether a later factory on Io earns the HIIPER
  move: {ruleset: hf2, action: industrialize, facts: {site.push_site: true, first_of_type: false, freighter_drawn: hiiper}}
  expect: {verdict: undecidable, cites: ["18.2"]}

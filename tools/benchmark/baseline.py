"""The textbook pygame loop, with a red and green circle. It prints each reaction time."""

import random

import pygame

pygame.init()
screen = pygame.display.set_mode((1280, 720))
font = pygame.font.Font(None, 160)
clock = pygame.time.Clock()
green, switch_at, green_since, score = False, 1500, None, 0
while True:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            raise SystemExit
        if event.type == pygame.MOUSEBUTTONDOWN and green:
            score += 1
            if green_since is not None:
                print(pygame.time.get_ticks() - green_since, flush=True)
                green_since = None
    if pygame.time.get_ticks() >= switch_at:
        green, green_since = not green, pygame.time.get_ticks()
        switch_at = green_since + (1000 if green else random.randint(200, 400))
    screen.fill("#0f172a")
    pygame.draw.circle(screen, "#5cffb0" if green else "#d92b1f", (640, 360), 190)
    label = font.render(str(score), True, "#0f172a")
    screen.blit(label, label.get_rect(center=(640, 360)))
    pygame.display.flip()
    clock.tick(60)

#lang racket
;; Reads a world as JSON, times 2htdp/image building and drawing its scene, and writes the picture.
(require 2htdp/image lang/posn json net/base64
         (only-in mrlib/image-core render-image)
         (only-in racket/draw make-bitmap read-bitmap))

(define frames 5)
(define job (read-json))
(define world (hash-ref job 'world))
(define art (hash-ref job 'art))

(define (place-movers picture-of)
  (for/fold ([scene (square 800 'solid 'white)]) ([mover world])
    (place-image (picture-of (hash-ref mover 'turn)) (hash-ref mover 'x) (hash-ref mover 'y) scene)))

(define (circles)
  (define colors (hash-ref art 'colors))
  (place-movers
   (λ (turn) (circle (hash-ref art 'radius) 'solid (list-ref colors (modulo turn (length colors)))))))

(define sprite
  (delay (freeze (read-bitmap (open-input-bytes (base64-decode (string->bytes/utf-8 art))) 'png/alpha))))

(define (sprites)
  (place-movers (λ (turn) (rotate turn (force sprite)))))

(define (life)
  (define alive (square art 'solid (color 112 232 178)))
  (define dead (square art 'solid (color 13 27 42)))
  (apply above (for/list ([row world])
                 (apply beside (for/list ([cell row]) (if (= cell 1) alive dead))))))

(define paints (make-hash))
(define (paint hex)
  (hash-ref! paints hex
             (λ () (apply color (map (λ (byte) (string->number byte 16)) (regexp-match* #px"\\w\\w" hex))))))

(define (add-shape shape scene)
  (match shape
    [(list "box" hex left top width height)
     (place-image/align (rectangle width height 'solid (paint hex)) left top 'left 'top scene)]
    [(list "disc" hex x y radius) (place-image (circle radius 'solid (paint hex)) x y scene)]
    [(list "polygon" hex left top corners)
     (define posns (for/list ([xy (in-slice 2 corners)]) (make-posn (+ left (first xy)) (+ top (second xy)))))
     (scene+polygon scene posns 'solid (paint hex))]
    [(list "write" hex left baseline words font)
     (define weight (string->symbol (hash-ref font 'weight)))
     (define lettering (text/font words (hash-ref font 'size) (paint hex) "Arimo" 'swiss 'normal weight #f))
     (place-image/align lettering left baseline 'left 'baseline scene)]))

(define (breakout)
  (match-define (cons (list "box" hex 0 0 width height) shapes) world)
  (foldl add-shape (rectangle width height 'solid (paint hex)) shapes))

(define draw
  (match (hash-ref job 'drawing) ["circles" circles] ["sprites" sprites] ["life" life] ["breakout" breakout]))

(define screen (let ([scene (draw)]) (make-bitmap (image-width scene) (image-height scene))))
(define context (send screen make-dc))
(define times
  (for/list ([_ frames])
    (define start (current-inexact-milliseconds))
    (render-image (draw) context 0 0)
    (- (current-inexact-milliseconds) start)))

(define png (call-with-output-bytes (λ (port) (send screen save-file port 'png))))
(write-json (hasheq 'times times 'png (bytes->string/utf-8 (base64-encode png #""))))
